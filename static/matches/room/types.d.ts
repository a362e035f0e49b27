interface RoomLive {
  away: boolean[];
  /** The seats that the code and their name would give back to a guest. */
  reclaimable: number[];
  spectators: number;
  chat: number;
  /** In Kniffel, when the turn of a player who is away is played for them. */
  deadline?: number;
}

/** What every room tells, whatever its game and size. */
interface AnyRoomStatus extends Versioned {
  live: RoomLive | null;
  id: string;
  code: string | null;
  title: string;
  state: "waiting" | "playing" | "finished";
  seats: (Player | null)[];
  you: number | null;
  turn: number | null;
  ply: number;
  stake?: number;
  /** One of these two tells the room's games apart. */
  round?: number;
  record?: string | null;
  /** The seats that want to play again. */
  rematch: number[];
  can_join: boolean;
  /** Another browser has reclaimed the viewer's seat. */
  taken_over?: boolean;
  invite: Invitation | null;
  occasion: Occasion | null;
  outcome: { record: string } | null;
}

/** All that the page knows of its room at one moment. */
interface AnyRoomView<S = AnyRoomStatus> {
  status: S;
  live: RoomLive;
  now: number;
  /** Why the room can no longer be seen, or "". */
  gone: string;
  /** The viewer is seated in a game that is under way. */
  inPlay: boolean;
  myTurn: boolean;
}

interface RoomFeed<S = AnyRoomStatus> {
  /** The room's path in the API, with a trailing slash. */
  base: string;
  /** Shows every refusal. */
  act: Link["act"];
  /** Gives the seat up, and goes where the page's way back leads. */
  leave(): void;
  view(): AnyRoomView<S>;
  /**
   * Keeps a player from missing their game, or beginning one unawares. The link to the lobby may ask first, as Back does.
   * A slow game is meant to be left.
   */
  hold(byLinkToo: boolean, slow?: boolean): void;
}

/** A game's part in its room's card. */
interface RoomCardContent<V> {
  game: string;
  /** Null needs no card. */
  step(view: V): CardStep | null;
  /** Null until the game is over. */
  result(view: V): CardResult | null;
}
