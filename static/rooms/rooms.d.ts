interface RoomPlayer {
  login: string;
  rank: string;
  avatar: string | null;
  kind: string;
}

type RoomState = "waiting" | "playing" | "finished";

interface RoomOutcome {
  winner: number | null;
  words: string;
  prize: number;
  record: string;
  ratings: number[] | null;
}

interface RoomClock {
  minutes: number;
  increment: number;
  /** Seconds, by seat, at the status's `now`. */
  left: number[];
  running: number | null;
}

interface RoomLive {
  away: boolean[];
  /** The seats that the code would give back to a guest. */
  reclaimable: number[];
  spectators: number;
  chat: number;
}

/** What every room tells, whatever its game and size. */
interface AnyRoomStatus extends Versioned {
  live: RoomLive | null;
  id: string;
  code: string | null;
  title: string;
  state: RoomState;
  seats: (RoomPlayer | null)[];
  you: number | null;
  turn: number | null;
  ply: number;
  stake?: number;
  can_join: boolean;
  invite: Invitation | null;
  outcome: { record: string } | null;
}

interface RoomStatus extends AnyRoomStatus {
  game: string;
  round: number;
  legal: string[];
  position: BoardPosition;
  moves: string[];
  labels: string[];
  stake: number;
  rated: boolean;
  clock: RoomClock | null;
  draw_offer: number | null;
  rematch: number[];
  watch: string;
  export: string | null;
  outcome: RoomOutcome | null;
}

/** What templates/rooms/room.html tells its scripts. */
interface RoomPage {
  room: RoomStatus;
  /** The viewer's account; null for a guest. */
  account: string | null;
  loginUrl: string;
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

interface RoomView extends AnyRoomView<RoomStatus> {
  opponent: RoomPlayer | null;
}

interface RoomFeed<S = AnyRoomStatus> {
  /** The room's path in the API, with a trailing slash. */
  base: string;
  /** Shows every refusal. */
  act: Link["act"];
  view(): AnyRoomView<S>;
}

/** What the card says, and what its button does. */
interface RoomStep {
  title: string;
  note: string;
  action?: "join" | "reclaim" | "login" | "rematch" | "lobby" | "start" | "restart";
  /** What is sent with the action. */
  body?: object;
  label?: string;
}

/** A game's part in the card. */
interface CardContent<V> {
  game: string;
  /** Null needs no card. */
  step(view: V): RoomStep | null;
  show(view: V, over: boolean): void;
  /** The game has ended before the viewer's eyes. */
  announce(view: V): void;
}

/** A game to show and to step through. */
interface RoomGame {
  /** A new one begins the stepping afresh. */
  round: number;
  moves: string[];
  labels: string[];
  /** By ply. There may be gaps, but the last one is there. */
  positions: BoardPosition[];
  legal: string[];
  side: number;
}

interface RoomViewerOptions {
  onMove(move: string): void;
  /** The ply on the board, or what the board has to say, has changed. */
  onChange(): void;
  /** A position is wanted that the game lacks. */
  onGap(): void;
}

interface RoomRecord {
  game: string;
  at: number;
  players: RoomPlayer[];
  winner: number | null;
  words: string;
  moves: string[];
  labels: string[];
  positions: BoardPosition[];
  export: string | null;
}
