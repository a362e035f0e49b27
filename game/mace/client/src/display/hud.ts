/** Health, rounds, charges, ping and announcements. */

import figures from "../../../rules/arena.json";
import { dom, namePlate, say } from "../hall";
import type { Fighter, GameEvent, Player, Room, Seat, Sight, State } from "../protocol";
import { isSparring, opponentName, other } from "./names";

const SLOW_MS = 200;
const FIGHT_CALL_TICKS = 20;

/** The tick until which the call to fight stands. */
let callUntil = 0;

function fill(element: Element, share: number): void {
  (element as HTMLElement).style.setProperty("--full", share.toFixed(2));
}

function flash(id: string, ms: number): void {
  dom.byId(id).animate([{ opacity: 1 }, { opacity: 1, offset: 0.4 }, { opacity: 0 }], ms);
}

/** What a round's beginning and its fight say, to anyone. */
export function call(state: Sight): string {
  if (state.phase === "countdown") {
    callUntil = state.tick + state.left + FIGHT_CALL_TICKS;
    return say("round", { number: state.round });
  }
  return state.phase === "fight" && state.tick < callUntil ? say("fight") : "";
}

function announcement(state: State, room: Room): string {
  const name = opponentName(room);
  if (state.phase === "paused" || room.players[other(room.you)]?.connected === false) return say("dropped", { name });
  if (state.phase !== "round_over") return call(state);
  return say(state.winner === null ? "roundDrawn" : state.winner === room.you ? "roundWon" : "roundLost", { name });
}

function showStanding(side: "own" | "foe", state: Sight, seat: Seat): void {
  const { health } = state.fighters[seat];
  fill(dom.byId(`${side}-health`), health / figures.mace.health);
  dom.attribute(`${side}-health`, "aria-valuemax", String(figures.mace.health));
  dom.attribute(`${side}-health`, "aria-valuenow", String(health));
  dom.attribute(`${side}-wins`, "aria-valuenow", String(state.wins[seat]));
  [...dom.byId(`${side}-wins`).children].forEach((pip, index) => pip.classList.toggle("won", index < state.wins[seat]));
}

export function showName(side: "own" | "foe", player: Omit<Player, "connected">, name: string): void {
  dom.fill(dom.byId(`${side}-name`), namePlate(player, name));
}

export function showPlayers(room: Room): void {
  for (const [side, seat] of [["own", room.you], ["foe", other(room.you)]] as const) {
    const player = room.players[seat];
    if (player) showName(side, player, side === "foe" && isSparring(room) ? say("partner") : player.login);
  }
}

export function showState(state: State, room: Room): void {
  showScore(state, room.you, announcement(state, room));
}

/** `left` is the seat that stands on the left. */
export function showScore(state: Sight, left: Seat, banner: string): void {
  const seconds = Math.ceil(state.left / figures.tickRate);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  showStanding("own", state, left);
  showStanding("foe", state, other(left));
  dom.text("round", state.phase === "fight" ? clock : say("round", { number: state.round }));
  dom.text("banner", banner);
  dom.text("count", state.phase === "countdown" || state.phase === "paused" ? String(seconds) : "");
}

/** From the predicted fighter, so that the display answers a press at once. */
export function showGear(own: Fighter): void {
  fill(dom.byId("cooldown"), 1 - own.cooldown);
  dom.mark("crosshair", "smashing", own.fall >= figures.mace.smashFrom && !own.cooldown);
  dom.attribute("charges", "aria-valuenow", String(own.charges));
  [...dom.byId("charges").children].forEach((charge, index) => {
    charge.classList.toggle("ready", index < own.charges);
    fill(charge, index === own.charges ? own.recharge : 0);
  });
}

export function showBlow(event: GameEvent, you: Seat): void {
  if (!event.damage) return;
  if (event.seat !== you) return flash("wound", 500);
  dom.text("damage", event.kind === "smash" ? `${event.damage} ${say("smash")}` : String(event.damage));
  flash("hit-mark", 350);
  flash("damage", 1000);
}

export function showPing(ms: number): void {
  dom.text("ping", `${Math.round(ms)} ms`);
  dom.mark("ping", "slow", ms > SLOW_MS);
}
