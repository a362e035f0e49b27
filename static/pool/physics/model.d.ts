/** x, y, vx and vy: the ball is at (x + vx·u, y + vy·u) at time u on Bande.rollClock. */
type BallLine = [number, number, number, number];

/** An edge that starts at (x, y) and faces (nx, ny) or, if it has no length, a circle round (x, y). */
interface Obstacle {
  kind: "rail" | "jaw" | "wall" | "hole";
  /** Of its rail, or else of its pocket. */
  number: number;
  x: number;
  y: number;
  /** How far from it a ball's centre is when they touch. */
  reach: number;
  nx: number;
  ny: number;
  length: number;
}

interface ObstacleAhead {
  wait: number;
  obstacle: Obstacle | null;
}

interface PairAhead {
  time: number;
  a: number;
  b: number;
}

interface CueSpin {
  /** When the next nudge comes. */
  due: number;
  /** What each nudge adds while follow or draw takes hold. */
  grip: Point | null;
  nudge(vx: number, vy: number): Point;
  endNudges(): void;
  hitFirstBall(now: number, lostX: number, lostY: number): void;
  railThrow(before: Point, after: Point, normal: Point): Point;
  hitCushion(): void;
}

interface Simulation extends SteppedShot {
  now: number;
  /** By ball number. A line is replaced, never changed; null once the ball is off the table. */
  lines: (BallLine | null)[];
}
