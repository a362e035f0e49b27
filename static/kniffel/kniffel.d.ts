interface KniffelSeat extends Player {
  card: { [field: string]: number | null };
  bonus: number;
  total: number;
  /** What the dice would score in each free field. */
  would: { [field: string]: number } | null;
}

interface KniffelStatus extends AnyRoomStatus {
  size: number;
  complete: boolean;
  record: string | null;
  seats: KniffelSeat[];
  creator: number | null;
  dice: number[] | null;
  held: number[];
  rolls_left: number;
  deadline: number | null;
  events: KniffelEvent[];
  outcome: { seats: KniffelSeat[]; winners: number[]; record: string } | null;
}

type KniffelView = AnyRoomView<KniffelStatus>;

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
