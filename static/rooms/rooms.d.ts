interface RoomOutcome extends Outcome {
  words: string;
  record: string;
}

interface RoomClock {
  minutes: number;
  increment: number;
  /** Seconds, by seat, at the status's `now`. */
  left: number[];
  running: number | null;
}

interface RoomStatus extends AnyRoomStatus {
  game: string;
  round: number;
  legal: string[];
  position: BoardPosition;
  moves: string[];
  labels: string[];
  /** The computer's, or null between people. */
  level: number | null;
  /** The ply to which the viewer can take the game back. */
  take_back: number | null;
  stake: number;
  rated: boolean;
  clock: RoomClock | null;
  /** For each move of a slow game. */
  days: number | null;
  /** When its turn ends, or its wait for an opponent. */
  due: { at: number; grace: boolean } | null;
  draw_offer: number | null;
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

interface RoomView extends AnyRoomView<RoomStatus> {
  opponent: Player | null;
  consent: Consent | null;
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
  hint?: RoomHint | null;
}

interface RoomHint {
  move: string;
  label: string;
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
  players: Player[];
  winner: number | null;
  reason: string;
  words: string;
  moves: string[];
  labels: string[];
  positions: BoardPosition[];
  export: string | null;
}
