/** One of the viewer's games under way. Its paths lie below the hall's root. */
interface Engagement {
  game: string;
  title: string;
  page: string;
  api: string | null;
  state: "your_turn" | "their_turn" | "waiting" | "resting";
  opponents: string[];
  /** When staying away would lose it. */
  deadline: number | null;
  /** The viewer has its page open somewhere. */
  watching: boolean;
  /** Someone waits there, or the seat will soon be gone. */
  calls: boolean;
  /** It is played at days a move. */
  slow: boolean;
  /** It has begun, and the viewer has not been there since. */
  unseen: boolean;
}

/** Where the viewer stands in a tournament that they are still in. */
interface Fixture {
  id: string;
  name: string;
  game: string;
  page: string;
  api: string;
  state: "entered" | "check_in" | "waiting" | "due" | "ready" | "playing";
  season: boolean;
  opponent: string | null;
  opponent_ready: boolean;
  /** The start, or the end of the time for getting ready. */
  deadline: number | null;
  table: string | null;
}

interface Notice {
  number: number;
  kind: string;
  text: string;
  /** "/" where there is nothing to see. */
  page: string;
  record: string | null;
}

/** The viewer's own feed. */
interface News extends Versioned {
  player: string | null;
  balance: number | null;
  games: Engagement[];
  challenges: Challenge[];
  tournaments: Fixture[];
  notices: Notice[];
}

/** A game that calls the viewer back. */
interface Call {
  page: string;
  name: string;
  state: string;
  /** The viewer is to move. */
  due: boolean;
  /** Null unless it is drawing nearer. */
  deadline: number | null;
  /** Only a tournament has it: its button, or null once that has been pressed. */
  answer?: { path: string; label: string } | null;
}

interface Challenge {
  id: string;
  from: string;
  /** Null for one that anyone may accept. */
  to: string | null;
  game: string;
  stake: number;
  terms: Record<string, any>;
  /** These two only in the viewer's own feed. */
  title: string;
  sent: boolean;
}
