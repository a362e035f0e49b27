import type { Vec3 } from "../protocol";
import { along, ZERO } from "./arena";

/** Metres. A greater error is shown at once, because gliding that far would cross walls. */
const TOO_FAR = 4;

/** The gap between where something was drawn and where it turned out to be, fading away. */
export class Correction {
  private gap = ZERO;
  private sinceMs = 0;

  constructor(private readonly fadeMs: number) {}

  add(error: Vec3, nowMs: number): void {
    const gap = this.applied(error, nowMs);
    this.gap = Math.hypot(...gap) > TOO_FAR ? ZERO : gap;
    this.sinceMs = nowMs;
  }

  applied(pos: Vec3, nowMs: number): Vec3 {
    return along(pos, this.gap, Math.exp(-Math.max(nowMs - this.sinceMs, 0) / this.fadeMs));
  }
}
