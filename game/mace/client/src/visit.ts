/** The player's way from the menu through a room and back, as the server's messages direct it. */

import figures from "../../rules/arena.json";
import { noteSeated, wasSeated } from "./bookmark";
import { Connection, type Listener } from "./connection";
import type { Intent } from "./controls/intent";
import { lacksName, setMenu, showCard, showResult, showWaiting } from "./display/cards";
import { showPing, showPlayers, showState } from "./display/hud";
import { other } from "./display/names";
import { celebration, dom, explain, guestName, page, root } from "./hall";
import type { ClientMessage, Room, Seat, ServerMessage, State } from "./protocol";
import { Duel } from "./sim/duel";

/** The last blow is seen before the result covers it, and a hasty finger presses nothing on the card. */
const RESULT_DELAY_MS = 1000;

export class Visit implements Listener {
  room: Room | null = null;
  duel: Duel | null = null;
  private state: State | null = null;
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
    if (page.code) {
      if (!lacksName()) this.ask({ type: "join", code: page.code });
    } else if (wasSeated()) {
      this.connection.resume();
    }
  }

  ask(message: ClientMessage): void {
    if (!this.room) {
      // A code in the address is good for one try, so a reload must not make another.
      history.replaceState(null, "", `${root}/mace/`);
      setMenu(true);
      this.connection.introduce(guestName.given());
    }
    this.connection.request(message);
  }

  /** Sends the inputs that are due. */
  steer(now: number): void {
    const inputs = this.duel?.advance(this.intent.controls(), now) ?? [];
    this.intent.forgetTaps();
    for (const input of inputs) this.connection.send(input);
  }

  message(message: ServerMessage): void {
    if (message.type === "room") this.enter(message);
    else if (message.type === "state") this.follow(message);
    else if (message.type === "left") this.ended(null);
    else if (message.type === "refused") this.refused(explain(message.error));
  }

  ping(ms: number): void {
    showPing(ms);
  }

  seated(): boolean {
    return this.room !== null;
  }

  reconnecting(): void {
    this.duel = null;
    setMenu(true);
    dom.show("reconnecting", true);
  }

  ended(reason: string | null): void {
    this.room = this.duel = this.state = null;
    noteSeated(false);
    dom.show("reconnecting", false);
    setMenu(false, reason ?? "");
    this.releaseControls();
    this.show();
  }

  private refused(reason: string): void {
    if (this.room) dom.toast(reason);
    else setMenu(false, reason);
  }

  private enter(room: Room): void {
    if (!this.duel) this.state = null;
    const foe = other(room.you);
    const former = this.state && this.room?.players[foe];
    // The result still names an opponent who has left.
    if (former) room.players[foe] ??= { ...former, connected: false };
    this.room = room;
    dom.byId<HTMLInputElement>("code").value = ""; // It has been used.
    this.duel ??= new Duel(room.you);
    noteSeated(true);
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
