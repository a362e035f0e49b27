/** Pieces by square: "wK", "bP" and so on. Men are "wM" and "bM". */
type BoardPieces = { [square: string]: string };

interface BoardPosition {
  pieces: BoardPieces;
  /** The square of a king in check. */
  check?: string | null;
  /** The men that White and Black have yet to place. */
  in_hand?: number[] | null;
}

interface BoardView {
  position: BoardPosition;
  /** The viewer's moves. With none, the board takes no input. */
  legal: string[];
  lastMove: string | null;
  /** The seat at the bottom; 0 is White. */
  side: number;
  /** Whether `lastMove` was just played. */
  animate?: boolean;
  /** One of `legal`, to mark as the computer's advice. */
  hint?: string | null;
}

interface BoardListener {
  /** A whole legal move was entered. The board shows it, and takes no input until the next `show`. */
  onMove(move: string): void;
  /** A line to show and announce, or "" to clear it. */
  say(text: string): void;
}

interface Board {
  /** Also undoes a refused move. The same position and moves again leave a selection or a drag alone. */
  show(view: BoardView): void;
}

/** Builds a board that fills a square element. */
interface BoardRenderer {
  (element: HTMLElement, listener: BoardListener): Board;
  /** The game's rules in a few sentences, for the page to offer. */
  rules?: string[];
  notate?: BoardDesign["notate"];
  /** Whether its boards put a hint into words themselves. Otherwise the page gives the move's label. */
  saysHints?: boolean;
  material?: BoardDesign["material"];
}

interface BoardMaterial {
  /** The pieces that White and Black have captured, with those of a kind together. */
  captured: string[][];
  /** The same in words. */
  words: string[];
  /** How many points White is ahead, in a game that counts them. */
  lead?: number;
}

/** What a move does on the board. */
interface MoveReading {
  /** Where the piece starts, and every square that it lands on. */
  path: string[];
  /** The squares that enter the move, in order; `path` unless given. */
  taps?: string[];
  /** The piece that each leg of the path jumps and captures. */
  over?: string[];
  /** Other pieces that leave the board, apart from one on the last square. */
  takes?: string[];
  /** What the piece is afterwards. Moves with the same taps are offered as a choice of these. */
  becomes?: string;
  /** From where to where a second piece goes. */
  also?: string[];
}

interface MovePlan extends MoveReading {
  move: string;
  taps: string[];
  over: string[];
  takes: string[];
}

/** How far a move has been entered. */
interface MoveEntry {
  legal: MovePlan[];
  taps: string[];
  /** The moves that begin with those taps. */
  plans: MovePlan[];
  /** The part of the path that the piece has covered; empty before the first tap. */
  path: string[];
  /** The pieces as they stand meanwhile. */
  pieces: BoardPieces;
  /** A square just tapped that did not advance the move. */
  missed: string | null;
}

/** A centre and a width, in hundredths of the board. */
interface BoardSpot {
  x: number;
  y: number;
  size: number;
}

interface BoardLayout {
  /** The squares that can be tapped. */
  squares: string[];
  /** Where a square, or another place for a piece, lies with this seat at the bottom. */
  spot(square: string, side: number): BoardSpot;
  /** What lies under the pieces, on a canvas of 100 by 100. */
  surface(side: number): SVGElement[];
}

/** All that a game tells the common code. */
interface BoardDesign {
  title: string;
  rules?: string[];
  layout: BoardLayout;
  /** What a move would do to these pieces. For the last move, they are the pieces after it. */
  read(move: string, pieces: BoardPieces): MoveReading;
  /** A move's label as the player's language writes it, where that differs from English. */
  notate?(label: string): string;
  /** The pieces in words, for screen readers. */
  names: { [piece: string]: string };
  /** The pieces to draw, where they differ from the position's. See pieces.svg for what there is. */
  pieces?(position: BoardPosition): BoardPieces;
  /** What has left the board, in the position that these moves led to. */
  material?(position: BoardPosition, moves: string[]): BoardMaterial;
  /** What the player to move should know. */
  prompt?(entry: MoveEntry, position: BoardPosition): string;
  /** Rows of squares to light up once a piece has come to `square`. */
  rows?(square: string, pieces: BoardPieces): string[][];
  /** A free place for the button that takes back a move which has got as far as `square`. */
  spare?(square: string): string;
}

/** The marks of each square, such as "target" or "check". */
type BoardMarks = { [square: string]: string[] };

interface BoardLine {
  kind: string;
  squares: string[];
}

interface BoardGestures {
  tap(square: string): void;
  /** Picks up the piece on a square, or from the hand for null. Gives the place of the piece lifted, if any. */
  lift(square: string | null): string | null;
  carry(place: string, x: number, y: number): void;
  /** Null when the piece is let go beside the squares, or the touch is cancelled. */
  putDown(square: string | null): void;
  cancel(): void;
}
