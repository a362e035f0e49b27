/** The practice table at rest: one step of what can be undone. */
interface PracticeStep {
  balls: Balls;
  /** The object balls that are off the table, in the order in which they left it. */
  potted: number[];
  /** Since the last rack. */
  shots: number;
  /** The cue ball is in hand: for a fresh rack, behind the line after a foul on a break, or anywhere. */
  hand: "break" | "line" | "free" | null;
  /** In a position from a game of 8-ball, the player's own balls. Without any, all count. */
  targets?: number[];
  /** The only one that the 8 may drop into, where the game's rules had fixed it. */
  pocket?: number | null;
  /** The ball that is struck. In carom it may be the yellow. */
  cue?: number;
}

/** What the server tells the practice page. */
interface PracticePage {
  table: PoolStatus;
  racks: Balls[];
  name: string;
  /** What the link names, and the shot of a game that it is from. */
  position: Pick<PracticeStep, "balls" | "hand" | "targets" | "pocket" | "cue"> | null;
  source: { game: string; shot: number } | null;
  /** The link asks for balls of another size than the hall's. */
  hasOwnBalls: boolean;
}

/** The coach's hints so far. One position's hint is open, and shows whenever the table stands so. */
interface HintBook {
  question(step: PracticeStep): object;
  note(step: PracticeStep, advice: Advice): void;
  knows(step: PracticeStep): boolean;
  /** Null closes the hint. */
  open(step: PracticeStep | null): void;
  isOpen(step: PracticeStep): boolean;
  /** Null unless this position's hint is open and known. */
  lesson(step: PracticeStep): Lesson | null;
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
  /** The coach's shot is being played, after which the balls return. */
  watching: boolean;
  /** The player's last shot. */
  played: { before: PracticeStep; after: PracticeStep; result: ShotResult } | null;
  /** Plays a shot that does not count. Anything else that is done, such as `letGo`, ends it. */
  watch(lesson: Lesson): void;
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
