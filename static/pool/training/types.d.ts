interface TrainingGoal {
  /** Balls, each with its pocket, or null if any will do. */
  pots: [number, number | null][];
  zone: { at: Point; radii: number[] } | null;
  text: string;
}

interface TrainingVerdict {
  stars: number;
  /** Why there are no more. */
  text: string | null;
  /** Another shot is due. */
  goes_on: boolean;
}

/** What the hall has on record: `stars` for a drill, and the rest for today's shot. */
interface TrainingStanding {
  stars?: number;
  tries?: number;
  solved?: boolean;
  streak?: number;
  solvers?: (Player & { tries: number })[];
  solver_count?: number;
}

interface TrainingTask {
  table: PoolStatus;
  /** Where tries are sent. */
  api: string;
  /** Of a daily shot. */
  day?: string;
  balls: Balls;
  /** One for each shot. */
  goals: TrainingGoal[];
  solution?: Stroke[];
  standing: TrainingStanding;
}

interface Attempt {
  source: TableSource;
  /** Those of this try so far. */
  strokes: Stroke[];
  /** The last stroke's verdict is on its way. */
  waiting: boolean;
  /** How this try has ended. */
  verdict: TrainingVerdict | null;
  refusal: Refusal | null;
  /** The solution is being played, and the hall hears nothing of it. */
  showing: boolean;
  standing: TrainingStanding;
  /** Sets the balls up afresh. */
  begin(showing: boolean): void;
}
