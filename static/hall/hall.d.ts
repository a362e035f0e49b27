/** What the server puts into every page's JSON block. */
interface PageSettings {
  /** The hall's address without a trailing slash: "" or a sub-path such as "/spiele". */
  root: string;
  /** What stands for the page's own origin in links for other people, where that is localhost. */
  origin: string | null;
  /** Null for a visitor without a session. */
  csrf: string | null;
  /** The uid of the account or guest that the page was made for. */
  player: string | null;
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

interface Player {
  login: string;
  rank: string;
  /** The picture they chose, or null for their initial. */
  avatar: string | null;
  kind: "account" | "guest" | "computer";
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
  /** The status that the page came with, if the viewer can act on it before the first poll. */
  first?: S;
  /**
   * Names the viewer and the game that they sit in; null for an onlooker. Unconfirmed actions outlast a reload
   * for as long as this stays the same.
   */
  scope?(status: S): unknown[] | null;
  /** Called for each new version, whether a poll or an action brought it. A version may be repeated. */
  onStatus(status: S): void;
  /** Throw-away state that rides on every poll, or null when there is none. */
  onLive?(live: any): void;
  /** The thing polled is gone or forbidden; polling has stopped. */
  onEnd?(refusal: Refusal): void;
}

/** Hears of whatever link the page opens. */
interface LinkObserver {
  onOpen?(): void;
  onStatus?(base: string, status: any): void;
  /** There may be news from elsewhere, or its deadlines have moved. `isAnyone` is false for a visitor. */
  onHint?(isAnyone: boolean): void;
  onEnd?(): void;
}

interface Link {
  /** Actions are sent in order, and sent again for as long as the server cannot take them. */
  act(action: string, body: object, done?: (refusal: Refusal | null) => void): void;
  /** The server's time in Unix seconds. */
  now(): number;
  /** Actions from before a reload are on their way, so the viewer must not move afresh. */
  resuming?(): boolean;
}

interface ServerLink extends Required<Link> {
  /** For throw-away news: neither queued nor repeated, and its reply is ignored. */
  tell(action: string, body: object): void;
}

/** A fading tone: hertz, seconds to decay, level, and perhaps a delay and a roughness (2 is noise). */
type SoundPartial = [number, number, number, number?, number?];

/** Plays a sound. More force, from 0 to 1, makes it louder, brighter and a little higher. */
type Voice = (force: number, delaySeconds?: number) => void;

/** Who is playing a game. Only a few accounts are named. */
interface Crowd {
  playing: number;
  names: string[];
}

/** A row on the front page. */
interface Row {
  id: string;
  picture: HTMLElement;
  title: string;
  state: string;
  /** Whether the state is worth a look. */
  lively?: boolean;
  terms?: string;
  /** Where it leads, unless it has a button. */
  page?: string;
  button?: HTMLElement;
}

/** One of the viewer's games or tournaments on the front page. */
interface OwnGame {
  page: string;
  game: string;
  /** Whether it waits for the viewer. */
  due: boolean;
  name: string;
  state: string;
}
