/** The hall's own scripts, which the page loads before this one, and the texts that the page carries. */

interface Someone {
  login: string;
  rank: string;
  avatar?: string | null;
  kind?: string;
}

export interface Refusal {
  error: string;
  message: string;
}

type Word =
  | "greeting" | "noWebGl" | "unreachable" | "lost" | "opponent" | "partner" | "round" | "fight" | "smash"
  | "roundWon" | "roundLost" | "roundDrawn" | "dropped" | "won" | "beaten" | "undecided" | "gone" | "removed"
  | "rematch" | "again" | "accept" | "asked" | "challenged" | "withdraw" | "ended" | "loggedOut" | "idle" | "calledOff"
  | "stayedAway" | "youStayedAway"
  | "otherAccount" | "goBack" | "awaited" | "interrupted" | "standsFull" | "noSpectacle" | "versus";

export interface Watched {
  name: string;
  /** The origin of the only socket that the page may open. */
  socket: string;
}

interface Page {
  /** The code in the page's address. */
  code: string | null;
  /** Whether that code's seat is the visitor's own, which has its name already. */
  expected: boolean;
  /** Whether the hall knows of a seat of theirs, in any tab. */
  seated: boolean;
  account: boolean;
  /** Null but on a spectator's page. */
  watch: Watched | null;
  words: Record<Word, string>;
  refusals: Record<string, string> & { other: string };
}

declare const Bande: {
  page: { settings: { root: string; page: Page }; t(text: string, values?: Record<string, string | number>): string };
  dom: {
    byId<E extends HTMLElement = HTMLElement>(id: string): E;
    fill(element: HTMLElement, children: (Node | string | null)[]): HTMLElement;
    text(id: string, words: string): void;
    show(id: string, visible: boolean): void;
    mark(id: string, className: string, wanted: unknown): void;
    attribute(id: string, name: string, value: string): void;
    toast(message: string): void;
    dialog(name: string): HTMLDialogElement;
    dialogOf(name: string): HTMLDialogElement;
  };
  namePlate(player: Someone, name: string): HTMLElement[];
  link: { request<Reply>(path: string, body: object | null, done: (reply: Reply | Refusal) => void): void };
  invitation: { attach(greeting: string): (invite: { code: string; link: string; qr: string } | null) => void };
  celebration: {
    announce(outcome: { winner: number | null; prize: number }, seat: number): void;
    rating(changes: number[] | null, seat: number): string;
  };
  guestName: { ask(wanted: boolean): void; given(): string | undefined };
  memory: { recall(name: string): string; keep(name: string, value: string): void };
  going: { guard(playing: boolean, link: boolean): void };
  wakeLock: { keep(playing: boolean): void };
  taps: { rest(element: HTMLElement): void };
  sound: { muted(): boolean; setMuted(muted: boolean): void };
};

export const { dom, namePlate, link, invitation, celebration, guestName, memory, going, wakeLock, taps, sound: hallSound } = Bande;
export const { root, page } = Bande.page.settings;

export function say(word: Word, values?: Record<string, string | number>): string {
  return Bande.page.t(page.words[word], values);
}

export function explain(refusal: string): string {
  return page.refusals[refusal] ?? page.refusals.other;
}
