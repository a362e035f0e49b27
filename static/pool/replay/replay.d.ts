interface RecordedShot {
  by: SeatIndex;
  at: number;
  start: Balls;
  stroke: Stroke;
  /** The pocket called for the 8, under the standard rules. */
  pocket: number | null;
  result: ShotResult;
  push_out: boolean;
  /** After the shot. */
  score: PoolScore;
  foul: Foul | null;
  /** By seat, after the shot. */
  groups: (Group | null)[] | null;
  /** By seat, before the shot. */
  eight_pockets: (number | null)[];
}

/** A finished game, as `GET /api/pool/games/<record>` gives it. */
interface GameRecord extends Equipped, CueGame {
  id: string;
  at: number;
  players: Player[];
  winner: SeatIndex | null;
  reason: EndReason;
  pot: number;
  rules: RuleSet;
  cloth: string;
  shots: RecordedShot[];
}

interface Footage extends Playback {
  /** Today's physics no longer gives the stored result, so the balls go straight there. */
  glides?: boolean;
}

/** Plays a record. */
interface Reel {
  source: TableSource;
  /** The shot on the table, from 0; the number of shots at the end of the game. */
  index: number;
  playing: boolean;
  speed: number;
  /** Null at the end of the game. */
  footage: Footage | null;
  /** The better shot, while it is played in place of the real one. */
  lesson: Lesson | null;
  /** Plays the better shot, and comes back to the same position. */
  watch(): void;
  /** Tells the room again, since more is known about the shot. */
  refresh(): void;
  /** To the beginning of a shot that is under way, or else to the one before. */
  back(): void;
  /** Goes to just before a shot, or to the nearest that there is. */
  seek(index: number): void;
  /** At the end of the game, playing begins again from the break. */
  play(on: boolean): void;
  setSpeed(speed: number): void;
}

/** What the coach has said of a game so far. */
interface GameReview {
  shots: RatedShot[];
  /** "idle" is a review that nobody has asked to be finished, or that was refused. */
  state: "reading" | "working" | "idle" | "complete";
  /** Why the coach has stopped. */
  refusal: string;
  /** The indexes of the shots that turned the game. */
  turning(): number[];
  better(index: number): Lesson | null;
  /** Reads what is known, and with `work` has the rest worked out. */
  fetch(work: boolean): void;
}
