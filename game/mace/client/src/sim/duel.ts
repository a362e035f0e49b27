/** The match as this player sees it: their own fighter predicted, the opponent estimated. */
import figures from "../../../rules/arena.json";
import type { Controls, Frame, GameEvent, Input, Seat, State, Vec3 } from "../protocol";
import { along, minus, raised, TICK, TICK_MS, ZERO } from "./arena";
import { Correction } from "./correction";
import { act, type Own } from "./fighter";
import { Opponent } from "./opponent";
import { Timeline } from "./timeline";

/** After a longer gap between frames the server has stepped on without us. */
const MOST_STEPS_A_FRAME = 8;
/** Without word from the server for this many inputs, the fighter stands still. */
const MOST_PENDING = 45;
const FADE_MS = 100;
const NO_TAPS = { jump: false, attack: false, wind: false };

interface Round {
  state: State;
  own: Own;
  /** The latest step's displacement, which is drawn over the tick that follows it. */
  stride: Vec3;
  correction: Correction;
  opponent: Opponent<State>;
  /** Charges whose burst has been shown. */
  burst: Set<number | undefined>;
}

/** One for each connection and room, kept through rematches. */
export class Duel {
  private round: Round | null = null;
  private timeline = new Timeline();
  private pending: { input: Input; sentMs: number }[] = [];
  private seq = 0;
  private steppedMs = -Infinity;
  private taps = NO_TAPS;
  private events: GameEvent[] = [];
  private readonly other: Seat;

  constructor(private readonly you: Seat) {
    this.other = you ? 0 : 1;
  }

  receive(state: State, nowMs: number): void {
    const last = this.round?.state;
    const rematch = last !== undefined && (state.tick < last.tick || (last.phase === "over" && running(state)));
    if (rematch || !running(state) || (last && !running(last))) {
      this.timeline = new Timeline();
      this.pending = [];
    }
    this.acknowledge(state);
    this.timeline.stateArrived(state.tick, nowMs);
    const own = this.replayed(state);
    if (!this.round || rematch || state.round !== last?.round) {
      const opponent = new Opponent(this.other, state);
      this.round = { state, own, stride: ZERO, correction: new Correction(FADE_MS), opponent, burst: new Set() };
    } else {
      this.round.correction.add(minus(this.round.own.fighter.body.pos, own.fighter.body.pos), nowMs);
      this.round.opponent.receive(state, this.seen(state, nowMs), nowMs);
      Object.assign(this.round, { state, own });
    }
    const predicted = ({ seat, kind }: GameEvent) => seat === this.you && (kind === "swing" || kind === "throw");
    this.announce(this.round, state.events.filter((event) => !predicted(event)));
  }

  /** Call it before `frame`, and send what it returns. */
  advance(controls: Controls, nowMs: number): Input[] {
    const round = this.round;
    if (!round || !running(round.state) || this.pending.length >= MOST_PENDING) return [];
    // A tap in a frame between two ticks counts for the next.
    const { jump, attack, wind } = this.taps;
    this.taps = { jump: jump || controls.jump, attack: attack || controls.attack, wind: wind || controls.wind };
    if (nowMs - this.steppedMs > (MOST_STEPS_A_FRAME + 1) * TICK_MS) this.steppedMs = nowMs - TICK_MS - 1;
    const inputs: Input[] = [];
    while (nowMs - this.steppedMs >= TICK_MS) {
      this.steppedMs += TICK_MS;
      const seen = this.seen(round.state, nowMs);
      const input: Input = { type: "input", ...controls, ...this.taps, seq: ++this.seq, seen };
      const next = act(round.own, this.you, input, round.state.fighters[this.other].body.pos);
      round.stride = minus(next.fighter.body.pos, round.own.fighter.body.pos);
      round.own = next;
      this.announce(round, next.events);
      this.pending.push({ input, sentMs: nowMs });
      inputs.push(input);
    }
    if (inputs.length) this.taps = NO_TAPS;
    return inputs;
  }

  frame(nowMs: number): Frame | null {
    if (!this.round) return null;
    const { state, own, stride, correction, opponent } = this.round;
    const behind = Math.min(Math.max(1 - (nowMs - this.steppedMs) / TICK_MS, 0), 1);
    const pos = correction.applied(along(own.fighter.body.pos, stride, -behind), nowMs);
    const seen = this.seen(state, nowMs);
    const ownWinds = own.winds.map((wind) => ({ ...wind, pos: along(wind.pos, wind.vel, -behind * TICK) }));
    return {
      eye: raised(pos, figures.body.eye),
      own: { ...own.fighter, body: { ...own.fighter.body, pos } },
      opponent: opponent.fighter(seen, nowMs),
      winds: state.phase === "over" ? [] : [...ownWinds, ...opponent.winds(seen)],
    };
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  private seen(state: State, nowMs: number): number {
    return running(state) ? this.timeline.tickAt(nowMs) : state.tick;
  }

  private acknowledge({ tick, ack }: State): void {
    const oldest = this.pending[0];
    if (oldest && oldest.input.seq <= ack) this.timeline.inputApplied(tick, oldest.sentMs);
    this.pending = this.pending.filter(({ input }) => input.seq > ack);
    this.seq = Math.max(this.seq, ack);
  }

  private replayed(state: State): Own {
    const own = { fighter: state.fighters[this.you], winds: state.winds.filter(({ owner }) => owner === this.you) };
    const opponent = state.fighters[this.other].body.pos;
    return this.pending.reduce<Own>((before, { input }) => act(before, this.you, input, opponent), own);
  }

  /** A burst comes from the prediction and from the server, in either order, and is shown once. */
  private announce(round: Round, events: GameEvent[]): void {
    for (const event of events) {
      if (event.kind === "burst") {
        if (round.burst.has(event.wind)) continue;
        round.burst.add(event.wind);
      }
      this.events.push(event);
    }
  }
}

function running({ phase }: State): boolean {
  return phase === "countdown" || phase === "fight" || phase === "round_over";
}
