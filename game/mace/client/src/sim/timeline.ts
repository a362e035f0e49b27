import figures from "../../../rules/arena.json";
import { TICK_MS } from "./arena";

const REWIND_TICKS = figures.mace.rewindMs / TICK_MS;
const SAMPLES = 60;
/** Ticks beyond the newest state up to which a guess is better than an old truth. */
export const MOST_AHEAD = 5;
/** The drawn time runs at most this much fast or slow while it adapts. */
const SLEW = 0.1;
const JUMP_TICKS = 4;

/**
 * Chooses the server tick at which to draw the opponent: late enough to lie between two states if possible,
 * but never so late that a swing would reach the server beyond its rewind limit.
 */
export class Timeline {
  /** Each is a server tick less the local time in ticks: of a state's arrival, and of an input's sending. */
  private arrivals: number[] = [];
  private effects: number[] = [];
  private offset = -Infinity;

  stateArrived(tick: number, nowMs: number): void {
    this.arrivals = [...this.arrivals.slice(1 - SAMPLES), tick - nowMs / TICK_MS];
    const smooth = quantile(this.arrivals, 0.05) - 1;
    const hittable = this.effects.length ? quantile(this.effects, 0.97) - REWIND_TICKS + 0.25 : smooth;
    const wanted = Math.min(Math.max(smooth, hittable), smooth + MOST_AHEAD);
    const change = wanted - this.offset;
    this.offset = Math.abs(change) > JUMP_TICKS ? wanted : this.offset + Math.min(Math.max(change, -SLEW), SLEW);
  }

  inputApplied(tick: number, sentMs: number): void {
    this.effects = [...this.effects.slice(1 - SAMPLES), tick - sentMs / TICK_MS];
  }

  tickAt(nowMs: number): number {
    return Math.max(nowMs / TICK_MS + this.offset, 0);
  }
}

function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.round((values.length - 1) * share)];
}
