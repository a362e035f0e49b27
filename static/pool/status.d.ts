type SeatIndex = 0 | 1;
type Group = "solids" | "stripes";
type Foul =
  | "scratch" | "wrong_ball" | "eight_first" | "no_contact" | "opponent_ball" | "no_rail" | "behind_line"
  | "illegal_break" | "time";
type DisciplineName = "pool" | "nineball" | "carom";

/** What is played. */
interface CueGame {
  discipline: DisciplineName;
  equipment: EquipmentName;
  race_to: number;
  /** In carom: the cushions that a point needs, and the points that win. */
  cushions: number;
  points: number;
}

/** By seat. Only `games` lasts from one game of a race to the next. */
interface PoolScore {
  games: number[];
  points: number[];
  innings: number[];
  /** In a row, in 9-ball. */
  fouls: number[];
}

type RuleSet = "classic" | "standard";

type EndReason =
  | "eight_potted"
  | "eight_early"
  | "eight_wrong_pocket"
  | "eight_foul"
  | "nine_potted"
  | "three_fouls"
  | "points"
  | "equalised"
  | "left"
  | "removed"
  | "walkover"
  | "time_fouls"
  | "draw"
  | "abandoned"
  | "table_closed";

interface PoolSeat extends Player {
  group: Group | null;
  /** Under the standard rules, the pocket called for the rolling or last shot. */
  eight_pocket: number | null;
  /** Has agreed to the next game, by sitting down or by `start_game`. */
  willing: boolean;
  /** Is shown their chance of potting: a VIP, at a table that allows it. */
  calculator: boolean;
}

interface PoolShot extends Stroke {
  id: number;
  /** The positions it began from. */
  balls: Balls;
  by: SeatIndex;
  /** When it was struck, by the server's clock. */
  at: number;
  seconds: number;
  push_out?: boolean;
}

/** A table as the lobby lists it. */
interface PoolTable extends CueGame {
  id: number;
  name: string;
  blind: number;
  min_balance: number;
  turn_time: number;
  cloth: string;
  rules: RuleSet;
  guide: GuideLength;
  state: "waiting" | "ready" | "playing" | "finished";
  seats: (Player | null)[];
}

interface PoolStatus extends PoolTable, Versioned {
  seats: (PoolSeat | null)[];
  you: SeatIndex | null;
  /** "together" is two people at one device. */
  kind: "public" | "private" | "computer" | "together";
  /** What a game that began now would be. */
  next_game: CueGame;
  /** A private table's code, and the paths of its link and its QR code below the hall's root. */
  invite: { code: string; link: string; qr: string } | null;
  occasion?: Occasion | null;
  /** The seat whose offer of a draw stands. */
  draw_offer: SeatIndex | null;
  /** The viewer's own coins; null without an account. */
  balance: number | null;
  diameter: number;
  /** The largest size in CSS pixels at which the table is shown. */
  display: [number, number];
  /** Counts the games at this table; null while there is none to show. */
  game: number | null;
  /** Who played the current or last game, even if they have left since. */
  players: Player[] | null;
  phase: "aim" | "rolling" | null;
  turn: SeatIndex | null;
  /** Each player has one turn a round; a turn lasts until they miss or foul. */
  round: number;
  /** Shots taken in this game. */
  shots: number;
  /** The turn's end; its clock starts `turn_time` earlier. Null unless aiming. */
  deadline: number | null;
  /** When the player who keeps a willing opponent waiting loses the seat. */
  start_deadline: number | null;
  pot: number;
  /** While rolling, the positions before the shot. A rack while there is no game. */
  balls: Balls;
  pocketed: Pot[];
  next_shot: number;
  ball_in_hand: boolean;
  /** The ball in hand has been put down, though it may still be moved. */
  placed: boolean;
  /** The cue ball may only be placed behind the line. */
  behind_line: boolean;
  /** The shot that is rolling, or else the next one, is a break. */
  breaking: boolean;
  /** The break was too weak, so the player at the table may break anew. */
  may_rerack: boolean;
  may_push_out: boolean;
  /** The last shot was a push out, so the position may be handed back. */
  may_pass: boolean;
  /** The ball that the player at the table strikes. */
  cue_ball: number;
  /** By seat, in a game that the server runs. */
  cues?: string[] | null;
  opener: SeatIndex | null;
  score: PoolScore;
  /** In a race, until the next game's first shot. */
  last_game: { winner: SeatIndex | null; reason: EndReason } | null;
  /** Only on the screen, while a carom shot rolls. */
  run?: CaromRun;
  /** Only on the screen: the coach's shot, and in practice the player's own balls and the 8's pocket. */
  route?: ShotRoute | null;
  targets?: number[];
  eight_pocket?: number | null;
  shot: PoolShot | null;
  /** The foul that began this turn or ended the game. */
  foul: { seat: SeatIndex; reason: Foul } | null;
  outcome: PoolOutcome | null;
}

interface PoolOutcome extends Outcome {
  reason: EndReason;
  /** The game's id: its replay is at /pool/games/<record>. */
  record: string;
}

/** The shooter's cue while they aim: the body of `aim`, and what others get to see. */
interface PoolCue {
  shot_id: number;
  dx: number;
  dy: number;
  /** From 0. */
  power: number;
  /** Where the cue ball is held, while it is carried. */
  held: Point | null;
  /** The pocket about to be called for the 8. */
  pocket: number | null;
}

/** Rides on polls without moving the version. */
interface PoolLive {
  /** For each seat that has gone quiet, when it will be lost; otherwise null. */
  away_until?: (number | null)[];
  cue?: PoolCue;
  spectators?: number;
  /** The number of the newest chat message. */
  chat?: number;
}
