import type { GameEvent, Sight, Tableau } from "../protocol";
import { Opponent } from "../sim/opponent";
import { Timeline } from "../sim/timeline";

/** One round as a spectator sees it: both fighters are drawn between the states that have come. */
export class Spectacle {
  private readonly timeline = new Timeline();
  private readonly fighters: [Opponent<Sight>, Opponent<Sight>];
  private events: GameEvent[] = [];

  constructor(private last: Sight) {
    this.fighters = [new Opponent(0, last), new Opponent(1, last)];
  }

  /** A new round, a pause and a match that is fought again each need a new one. */
  isContinuedBy({ round, tick, phase }: Sight): boolean {
    return round === this.last.round && tick >= this.last.tick && (phase === "paused") === (this.last.phase === "paused");
  }

  receive(sight: Sight, nowMs: number): void {
    this.last = sight;
    this.timeline.stateArrived(sight.tick, nowMs);
    for (const fighter of this.fighters) fighter.receive(sight, this.drawnTick(nowMs), nowMs);
    this.events.push(...sight.events);
  }

  tableau(nowMs: number): Tableau {
    const tick = this.drawnTick(nowMs);
    const [first, second] = this.fighters;
    return {
      fighters: [first.fighter(tick, nowMs), second.fighter(tick, nowMs)],
      winds: this.last.phase === "over" ? [] : [...first.winds(tick), ...second.winds(tick)],
    };
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  private drawnTick(nowMs: number): number {
    const { phase, tick } = this.last;
    return phase === "paused" || phase === "over" ? tick : this.timeline.tickAt(nowMs);
  }
}
