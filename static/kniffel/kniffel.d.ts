interface KniffelSeat extends RoomPlayer {
  card: { [field: string]: number | null };
  bonus: number;
  total: number;
  /** What the dice would score in each free field. */
  would: { [field: string]: number } | null;
}

interface KniffelLive {
  away: boolean[];
  chat: number;
}

interface KniffelStatus extends Versioned {
  live: KniffelLive | null;
  id: string;
  code: string | null;
  title: string;
  size: number;
  complete: boolean;
  state: RoomState;
  record: string | null;
  seats: KniffelSeat[];
  you: number | null;
  creator: number | null;
  turn: number | null;
  ply: number;
  dice: number[] | null;
  held: number[];
  rolls_left: number;
  deadline: number | null;
  can_join: boolean;
  invite: Invitation | null;
  events: KniffelEvent[];
  outcome: { seats: KniffelSeat[]; winners: number[]; record: string } | null;
}

/** All that the page knows of its room at one moment. */
interface KniffelView {
  status: KniffelStatus;
  live: KniffelLive;
  now: number;
  /** Why the room can no longer be seen, or "". */
  gone: string;
  /** The viewer is seated in a game that is under way. */
  inPlay: boolean;
  myTurn: boolean;
}

interface KniffelSheet {
  seats: KniffelSeat[];
  complete: boolean;
  you: number | null;
  turn: number | null;
  winners: number[];
}

interface KniffelHint {
  hold: number[] | null;
  field: string | null;
  expected: number | null;
}

interface KniffelListing {
  name: string;
  size: number;
  playerCount: number;
  complete: boolean;
  started: boolean;
  players: string[];
}

interface KniffelEvent {
  number: number;
  type: "joined" | "left" | "started" | "rolled" | "saved";
  name: string;
  field: string | null;
  points: number | null;
  /** The turn was played for them. */
  idle: boolean;
}
