import type { Seat, Sight } from "../protocol";
import { along, between, inSight, minus, TICK } from "./arena";
import { Correction } from "./correction";
import { coast } from "./movement";
import { MOST_AHEAD } from "./timeline";

const KEPT_STATES = 20;
const FADE_MS = 60;

/** A fighter whom this page does not steer, at any fractional tick: between two states, or carried on from the newest. */
export class Opponent<State extends Sight> {
  private states: State[];
  private readonly correction = new Correction(FADE_MS);

  constructor(private readonly seat: Seat, first: State) {
    this.states = [first];
  }

  receive(state: State, drawnTick: number, nowMs: number): void {
    const before = this.estimate(drawnTick).body.pos;
    this.states = [...this.states.slice(1 - KEPT_STATES).filter(({ tick }) => tick < state.tick), state];
    this.correction.add(minus(before, this.estimate(drawnTick).body.pos), nowMs);
  }

  fighter(tick: number, nowMs: number): State["fighters"][Seat] {
    const fighter = this.estimate(tick);
    return { ...fighter, body: { ...fighter.body, pos: this.correction.applied(fighter.body.pos, nowMs) } };
  }

  winds(tick: number): State["winds"][number][] {
    const [state] = this.around(tick);
    return state.winds.flatMap((wind) => {
      const pos = along(wind.pos, wind.vel, ahead(state, tick) * TICK);
      return wind.owner === this.seat && inSight(wind.pos, pos) ? [{ ...wind, pos }] : [];
    });
  }

  private around(tick: number): [State, State | undefined] {
    const older = Math.max(this.states.filter((state) => state.tick <= tick).length - 1, 0);
    return [this.states[older], this.states[older + 1]];
  }

  private estimate(tick: number): State["fighters"][Seat] {
    const [older, newer] = this.around(tick);
    const from = older.fighters[this.seat];
    if (!newer) {
      const ticks = ahead(older, tick);
      let body = from.body;
      for (let step = 1; step <= ticks; step++) body = coast(body);
      return { ...from, body: { ...body, pos: between(body.pos, coast(body).pos, ticks % 1) } };
    }
    const to = newer.fighters[this.seat];
    const share = Math.max(tick - older.tick, 0) / (newer.tick - older.tick);
    const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
    return {
      ...to,
      body: { ...to.body, pos: between(from.body.pos, to.body.pos, share) },
      yaw: from.yaw + turn * share,
      pitch: from.pitch + (to.pitch - from.pitch) * share,
    };
  }
}

function ahead(state: Sight, tick: number): number {
  return Math.min(Math.max(tick - state.tick, 0), MOST_AHEAD);
}
