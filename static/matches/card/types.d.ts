/** The paths lie below the hall's root. */
interface Invitation {
  code: string;
  link: string;
  qr: string;
}

interface Outcome {
  winner: number | null;
  reason?: string;
  /** The pot that the winner took, or that went back. */
  prize: number;
  /** How each seat's rating moved; null for an unrated game. */
  ratings: number[] | null;
  /** The seats for whose sake it was called off. */
  absent?: number[];
}

/** What the card says, and what its button does. */
interface CardStep {
  title: string;
  note: string;
  /** "lobby" and "login" lead to those pages, and "ready" and "back" are an occasion's. Any other is sent to the game with `body`. */
  action?: string;
  body?: object;
  label?: string;
  /** The label of the button that withdraws the viewer's consent, while that stands. */
  withdrawal?: string;
  /** What others want of the viewer. */
  call?: string;
  /** What pressing the button puts at stake. */
  stake?: number;
  /** For a game that has to be left on the way back to its occasion. */
  leaves?: () => void;
}

/** The tournament that a game is part of. */
interface Occasion {
  name: string;
  page: string;
  /** It has this game's result. */
  decided: boolean;
}

interface CardResult {
  outcome: Outcome;
  /** Where the viewer played, or -1. */
  seat: number;
  reason: string;
  /** Below the hall's root; null if there is nothing to watch. */
  replay: string | null;
  hideRating?: boolean;
}

interface CardState {
  /** A result that follows a game under way is announced. */
  playing: boolean;
  /** Null hides the card. */
  step: CardStep | null;
  result?: CardResult | null;
  invite?: Invitation | null;
  /** Whether a button with a new action takes the focus. */
  focus?: boolean;
}
