/** The practice table at rest: one step of what can be undone. */
interface PracticeStep {
  balls: Balls;
  /** The object balls that are off the table, in the order in which they left it. */
  potted: number[];
  /** Since the last rack. */
  shots: number;
  /** The cue ball is in hand: behind the line of a fresh rack, or anywhere once potted. */
  hand: "break" | "free" | null;
}

interface PracticeSteps {
  current(): PracticeStep;
  push(step: PracticeStep): void;
  canUndo(): boolean;
  undo(): void;
}

/** A ball that has been picked up, and the spot that it is held over. */
interface HeldBall {
  ball: number;
  at: Point;
  problem: PlacementProblem | null;
}

interface Practice {
  source: TableSource;
  steps: PracticeSteps;
  status: PoolStatus;
  table: TableGeometry;
  /** Balls are being moved, and nobody shoots. */
  arranging: boolean;
  held: HeldBall | null;
  /** Tells the room how the table stands. */
  publish(): void;
  arrange(on: boolean): void;
  /** Without a spot, a ball is held where it lies, or over a free spot if it was potted. */
  hold(ball: number, spot?: Point): void;
  /** Leaves the held ball where it came from. */
  letGo(): void;
  /** Puts the held ball on the cloth or into a pocket; otherwise gives the reason and keeps holding it. */
  putDown(): PlacementProblem | null;
  /** Takes the held ball off the table, unless it is the cue ball. */
  takeOff(): void;
  /** Whether `putDown` would drop the held ball into a pocket. */
  overPocket(): boolean;
  undo(): void;
  rack(): void;
}
