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
  /** To the beginning of a shot that is under way, or else to the one before. */
  back(): void;
  /** Goes to just before a shot, or to the nearest that there is. */
  seek(index: number): void;
  /** At the end of the game, playing begins again from the break. */
  play(on: boolean): void;
  setSpeed(speed: number): void;
}
