/** What the server puts into every page's JSON block. */
interface PageSettings {
  /** The hall's address without a trailing slash: "" or a sub-path such as "/spiele". */
  root: string;
  /** Null for a visitor without a session. */
  csrf: string | null;
  language: string;
  /** Translations by their English text. */
  texts: { [english: string]: string };
  /** What this page adds. */
  page: any;
}

/** The one shape of a refusal. "offline" is made in the browser. */
interface Refusal {
  error: string;
  message: string;
}

interface Versioned {
  version: number;
  now: number;
}

interface LinkOptions<S> {
  /** The action after which the page is left. Polls wait for it, as it may remove what they ask for. */
  parting?: string;
  /** The path that `get_status` and the actions hang below, with a trailing slash. */
  base: string;
  /** Called for each new version, whether a poll or an action brought it; an action may repeat one. */
  onStatus(status: S): void;
  /** Throw-away state that rides on every poll, or null when there is none. */
  onLive?(live: any): void;
  /** The thing polled is gone or forbidden; polling has stopped. */
  onEnd?(refusal: Refusal): void;
}

interface Link {
  /** Actions are sent in order, and sent again while the server cannot be reached. */
  act(action: string, body: object, done?: (refusal: Refusal | null) => void): void;
  /** The server's time in Unix seconds. */
  now(): number;
}

interface ServerLink extends Link {
  /** For throw-away news: neither queued nor repeated, and its reply is ignored. */
  tell(action: string, body: object): void;
}

/** A fading tone: hertz, seconds to decay, level, and perhaps a delay and a roughness (2 is noise). */
type SoundPartial = [number, number, number, number?, number?];

/** Plays a sound. More force, from 0 to 1, makes it louder, brighter and a little higher. */
type Voice = (force: number, delaySeconds?: number) => void;

interface ChatMessage {
  number: number;
  at: number;
  login: string;
  seat: number | null;
  text: string | null;
  phrase: string | null;
}

interface ChatState {
  /** The number of the newest message, as the poll tells it. */
  latest: number;
  /** The viewer's, if they may write. */
  seat: number | null;
  /** Changes with the players, when the server may have cleared the chat. */
  party: string;
  now: number;
}

interface TalkState extends ChatState {
  /** By seat, those who can be shown a bubble. */
  speakers: ({ login: string } | null)[];
  myTurn: boolean;
}

interface Chat {
  show(state: ChatState): void;
  open(): void;
  /** Closes the panel where it lies over the game, unless a message is being written. */
  makeWay(): void;
}

/** Who is playing a game. Only a few accounts are named. */
interface Crowd {
  playing: number;
  names: string[];
}

/** One of the viewer's games under way. Its page lies below the hall's root. */
interface Engagement {
  game: string;
  page: string;
  state: "your_turn" | "their_turn" | "waiting" | "resting";
  opponents: string[];
}

/** The paths lie below the hall's root. */
interface Invitation {
  code: string;
  link: string;
  qr: string;
}

interface CardResult {
  outcome: { winner: number | null; prize: number; ratings: number[] | null };
  /** Where the viewer played, or -1. */
  seat: number;
  reason: string;
  /** Below the hall's root; null if there is nothing to watch. */
  replay: string | null;
  hideRating?: boolean;
}

/** An offer of a draw, as its seat's bubble shows it. */
interface DrawOffer {
  seat: number;
  words: string;
  /** Only for the player who is asked. */
  answer?(): void;
}

interface DrawState {
  /** Null unless the viewer is playing someone who could agree. */
  opponent: string | null;
  you: number | null;
  /** The seat whose offer stands. */
  by: number | null;
  /** Names the turn. An offer that ends within one turn has been declined. */
  moment: string | null;
}
