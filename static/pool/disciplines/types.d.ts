/** What the page shows of one cue game. */
interface Discipline {
  title(game: CueGame): string;
  /** The balls that may be hit first. */
  targets(status: PoolStatus): number[];
  /** The line under a player's name, and the balls beside it; null is an empty socket. */
  card(status: PoolStatus, seat: number): { role: string; balls: (number | null)[]; count?: string };
  /** What to tell the player at the table, if the usual advice will not do. */
  advice(status: PoolStatus): string;
  /** For those who wait or watch. */
  remark?(status: PoolStatus): string;
  /** How many balls can be potted. */
  potting: number;
  /** Whether the one ball that may be hit wears a ring. */
  marks?: boolean;
  run?(shot: Pick<SceneShot, "playback" | "stroke" | "time">, game: CueGame): CaromRun;
}

/** How far a carom shot has come. */
interface CaromRun {
  /** Those before the second ball. */
  cushions: Point[];
  words: string;
}
