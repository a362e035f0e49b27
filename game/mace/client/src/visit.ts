/** The player's way from the menu through a room and back, as the server's messages direct it. */

import figures from "../../rules/arena.json";
import { GUEST, noteSeated, seatedAccount, seatedAs } from "./bookmark";
import { Connection, type Listener, type Remedy } from "./connection";
import type { Intent } from "./controls/intent";
import { isReady } from "./controls/readiness";
import { lacksName, offerWayBack, setMenu, showCard, showResult, showWaiting } from "./display/cards";
import { showPing, showPlayers, showState } from "./display/hud";
import { isSparring, other } from "./display/names";
import { celebration, dom, explain, going, guestName, link, page, root, say, wakeLock } from "./hall";
import type { ClientMessage, Room, Seat, ServerMessage, State } from "./protocol";
import { Duel } from "./sim/duel";

/** The last blow is seen before the result covers it, and a hasty finger presses nothing on the card. */
const RESULT_DELAY_MS = 1000;

/** A code in the address is good for one answer, so a reload must not ask again. */
function forgetCode(): void {
  if (location.pathname !== `${root}/mace/`) history.replaceState(history.state, "", `${root}/mace/`);
}

export class Visit implements Listener {
  room: Room | null = null;
  duel: Duel | null = null;
  private state: State | null = null;
  /** As far as this tab knows. It outlasts the room while the server cannot be asked. */
  private hasSeat = false;
  private resultDue = false;
  private resultTimer = 0;
  private readonly connection = new Connection(this);

  constructor(
    private readonly intent: Intent,
    private readonly releaseControls: () => void,
  ) {}

  get fighting(): boolean {
    return this.state !== null && this.state.phase !== "over";
  }

  begin(): void {
    setMenu(false);
    offerWayBack(page.expected);
    addEventListener("popstate", this.releaseControls); // Back may ask a question, which needs the mouse.
    // The hall tells of a seat a moment late, so only this tab's own counts as lost when it has gone.
    this.hasSeat = !page.code && seatedAs() !== "";
    if (this.hasSeat && seatedAccount() && !page.account) this.ended(say("loggedOut"), "log-in");
    else if (page.code && page.expected) this.request({ type: "join", code: page.code });
    else if (page.code && !lacksName()) this.ask({ type: "join", code: page.code });
    else if (this.hasSeat || page.seated) this.connection.resume();
  }

  ask(message: ClientMessage): void {
    if (!this.room) {
      this.hasSeat = false;
      this.connection.introduce(guestName.given());
    }
    this.request(message);
  }

  /** A wish for a rematch is not kept for later, when the player may no longer be looking. */
  toggleRematch(): void {
    if (this.room) this.connection.send({ type: "rematch", wanted: !this.room.rematch.includes(this.room.you) });
  }

  retry(): void {
    this.connection.resume();
  }

  /** The page is about to be left, so no answer is awaited. */
  depart(): void {
    if (this.room) this.connection.send({ type: "leave" });
    noteSeated("");
  }

  /** Sends the inputs that are due. */
  steer(now: number): void {
    const paused = this.pauseIfUnready();
    if (paused || document.hidden) return; // An input tells the server that the match has been seen.
    const inputs = this.duel?.advance(this.intent.controls(), now) ?? [];
    this.intent.forgetTaps();
    for (const input of inputs) this.connection.send(input);
  }

  message(message: ServerMessage): void {
    if (message.type === "room") this.enter(message);
    else if (message.type === "state") this.follow(message);
    else if (message.type === "left") this.ended(message.reason ? this.whySentAway(message.reason) : null);
    else if (message.type === "refused") this.refused(explain(message.error));
  }

  ping(ms: number): void {
    showPing(ms);
    // Where only requests keep the hall's pulse, it would pass for down, and nobody would lose by staying away.
    if (this.fighting && this.room?.players.some((player) => !player?.connected)) link.request("/api/lobby/mine", null, () => undefined);
  }

  seated(): boolean {
    return this.hasSeat;
  }

  whySeatless(name: string): string | null {
    if (!this.hasSeat) return null;
    const former = seatedAccount();
    return former && former !== name ? say("otherAccount", { name, former }) : say("ended");
  }

  reconnecting(): void {
    this.duel = null;
    setMenu(true);
    dom.show("reconnecting", true);
  }

  ended(reason: string | null, remedy?: Remedy): void {
    this.room = this.duel = this.state = null;
    this.hasSeat &&= remedy === "retry";
    if (!remedy) noteSeated("");
    dom.show("reconnecting", false);
    setMenu(false, reason ?? "", remedy);
    this.releaseControls();
    this.show();
  }

  private whySentAway(reason: "idle" | "called_off"): string {
    if (reason === "idle") return say("idle");
    const foe = this.room && !this.state ? this.room.players[other(this.room.you)] : null;
    return foe && !foe.connected ? `${say("calledOff")}. ${say("stayedAway", { name: foe.login })}` : say("calledOff");
  }

  /** The sparring partner waits while the page asks something of the player. */
  private pauseIfUnready(): boolean {
    const paused = this.fighting && this.room !== null && isSparring(this.room) && !isReady();
    this.connection.pause(paused);
    dom.mark("display", "paused", paused);
    return paused;
  }

  private request(message: ClientMessage): void {
    if (!this.room) setMenu(true);
    this.connection.request(message);
  }

  private refused(reason: string): void {
    forgetCode();
    if (this.room) dom.toast(reason);
    else this.ended(reason);
  }

  private enter(room: Room): void {
    if (!this.duel) this.state = null;
    const foe = other(room.you);
    const former = this.state && this.room?.players[foe];
    // The result still names an opponent who has left.
    if (former) room.players[foe] ??= { ...former, connected: false };
    this.room = room;
    offerWayBack(room.booked);
    forgetCode();
    const field = dom.byId<HTMLInputElement>("code");
    if (field.value.replace(/\D/g, "") === room.code) field.value = "";
    this.duel ??= new Duel(room.you);
    this.hasSeat = true;
    const own = room.players[room.you];
    noteSeated(own?.kind === "account" ? own.login : GUEST);
    dom.show("reconnecting", false);
    showPlayers(room);
    this.show();
  }

  private follow(state: State): void {
    if (!this.room || !this.duel) return;
    const before = this.state;
    this.state = state;
    this.duel.receive(state, performance.now());
    const { you } = this.room;
    if (state.phase === "countdown" && before?.phase !== "countdown") this.intent.face(figures.spawns[you].yaw, 0);
    else if (!before) this.intent.face(state.fighters[you].yaw, state.fighters[you].pitch);
    if (state.phase === "over" && before?.phase !== "over") this.awaitResult(state.winner, you);
    this.show();
  }

  private awaitResult(winner: Seat | null, you: Seat): void {
    this.resultDue = false;
    clearTimeout(this.resultTimer);
    this.resultTimer = setTimeout(() => {
      this.resultDue = true;
      if (this.state?.phase !== "over") return;
      this.releaseControls();
      celebration.announce({ winner, prize: 0 }, you);
      this.show();
    }, RESULT_DELAY_MS);
  }

  private show(): void {
    const { room, state } = this;
    const begun = room && state;
    this.pauseIfUnready();
    wakeLock.keep(room !== null && state?.phase !== "over");
    // A room that is resumed comes a moment before its state.
    if (begun || !room) going.guard(room !== null && this.fighting && !isSparring(room), false);
    dom.show("display", Boolean(begun));
    dom.show("quit", this.fighting);
    dom.mark("display", "over", state?.phase === "over" && this.resultDue);
    if (!room) return showCard("menu");
    if (!begun) return showWaiting(room);
    showState(state, room);
    if (state.phase === "over" && this.resultDue) showResult(state, room);
    else showCard(null);
  }
}
