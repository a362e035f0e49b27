/** The line to the duel's server: a ticket from the hall, pings, and the way back after a drop. */

import { explain, link, page, say } from "./hall";
import type { ClientMessage, Hello, ServerMessage } from "./protocol";

const PING_MS = 1000;
/** A phone that changes network often gets no close event, only silence. */
const SILENT_PINGS = 5;
const RETRY_MS = 1000;
/** As long as the server keeps a seat in a match. */
const RETURN_MS = 15_000;
/** The close code with which the server sends a player away. */
const DISMISSED = 1008;

/** What the menu offers beside the reason. */
export type Remedy = "retry" | "log-in";

export interface Listener {
  message(message: ServerMessage): void;
  ping(ms: number): void;
  /** Whether there is a seat to come back to. */
  seated(): boolean;
  /** What to say when the player of this name gets no seat back. */
  whySeatless(name: string): string | null;
  reconnecting(): void;
  /** Nothing more is tried until the next `request`. The reason is null where nobody was waiting. */
  ended(reason: string | null, remedy?: Remedy): void;
}

/** Null where the browser will not even try, as from an HTTPS page that the hall takes for plain HTTP. */
export function dial(url: string): WebSocket | null {
  try {
    return new WebSocket(url);
  } catch {
    return null;
  }
}

/** A new line first gets its former room back, which says nothing about a wish to join another. */
function answers(message: ServerMessage, wish: ClientMessage): boolean {
  if (message.type === "refused") return true;
  if (wish.type === "leave") return message.type === "left";
  return message.type === "room" && (wish.type !== "join" || wish.code === message.code);
}

export class Connection {
  private socket: WebSocket | null = null;
  /** It is `resting` while a hidden page puts off opening it: nobody would see the duel. */
  private phase: "closed" | "resting" | "opening" | "open" = "closed";
  /** Kept until it is answered, and sent again after a drop. */
  private wish: ClientMessage | null = null;
  /** Set from a drop until the server has answered again. */
  private giveUpAt: number | null = null;
  private unanswered = 0;
  /** What a guest is called on this line. */
  private name: string | undefined;
  private isAccount = page.account;
  private isPaused = false;

  constructor(private readonly listener: Listener) {
    setInterval(() => this.beat(), PING_MS);
    document.addEventListener("visibilitychange", () => this.attend());
  }

  /** Sends a message, connecting first if need be. */
  request(message: ClientMessage): void {
    this.wish = message;
    if (this.phase === "open") this.send(message);
    else if (this.phase === "closed") this.open();
  }

  /** A name comes with the ticket, so another one needs another line. */
  introduce(name: string | undefined): void {
    if (name !== this.name && this.phase === "open") {
      this.hangUp();
      this.phase = "closed";
    }
    this.name = name;
  }

  /** For what is worthless later: dropped while the line is down. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** The server takes it like a hidden page, which stops sparring. */
  pause(wanted: boolean): void {
    if (wanted === this.isPaused) return;
    this.isPaused = wanted;
    this.tellPresence();
  }

  /** Asks for a seat back, as after a reload. */
  resume(afterMs = 0): void {
    this.hangUp();
    if (this.listener.seated()) this.name = undefined; // A seat has its name already.
    this.giveUpAt = performance.now() + RETURN_MS;
    this.listener.reconnecting();
    this.openIn(afterMs);
  }

  private openIn(ms: number): void {
    this.phase = "opening";
    setTimeout(() => this.open(), ms);
  }

  private open(): void {
    this.phase = document.hidden ? "resting" : "opening";
    if (document.hidden) return;
    link.request<{ url: string }>("/api/mace/ticket", { name: this.name }, (reply) => {
      if ("error" in reply) return this.fail(reply.message);
      const socket = dial(reply.url);
      if (!socket) return this.fail(say("unreachable"));
      socket.onmessage = (event: MessageEvent<string>) => this.receive(JSON.parse(event.data) as ServerMessage);
      socket.onclose = (event) => this.drop(event.code === DISMISSED ? event.reason : null);
      this.socket = socket;
      this.unanswered = 0;
    });
  }

  private tellPresence(): void {
    if (this.phase === "open") this.send({ type: "page", hidden: document.hidden || this.isPaused });
  }

  private attend(): void {
    this.tellPresence();
    if (document.hidden) return;
    if (this.giveUpAt !== null) this.giveUpAt = performance.now() + RETURN_MS;
    if (this.phase === "resting") this.open();
  }

  private receive(message: ServerMessage): void {
    this.unanswered = 0;
    if (message.type === "hello") return this.greeted(message);
    if (message.type === "pong") return this.listener.ping(performance.now() - message.at);
    // It has the same effect as the close that follows, which a proxy may pass on without its reason.
    if (message.type === "refused" && message.error === "login_required") return this.drop(message.error);
    if (this.wish && answers(message, this.wish)) this.wish = null;
    this.listener.message(message);
  }

  private greeted({ resumed, kind, name }: Hello): void {
    const { wish } = this;
    const isLoggedOut = this.isAccount && kind !== "account";
    this.isAccount = kind === "account";
    this.phase = "open";
    this.giveUpAt = null;
    if (document.hidden || this.isPaused) this.tellPresence();
    if (isLoggedOut) return this.giveUp(say("loggedOut"), "log-in");
    if (!resumed && !wish) return this.giveUp(this.listener.whySeatless(name));
    this.ping();
    // Whoever gets a seat back needs no new room.
    if (wish && !(resumed && (wish.type === "create" || wish.type === "spar"))) this.send(wish);
  }

  private ping(): void {
    this.send({ type: "ping", at: Math.round(performance.now()) });
  }

  /** Counts beats, not seconds, so that a page that was frozen does not blame the line. */
  private beat(): void {
    if (!this.socket) return;
    if (++this.unanswered > SILENT_PINGS) this.drop(null);
    else if (this.phase === "open") this.ping();
  }

  private hangUp(): void {
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private drop(refusal: string | null): void {
    const wasOpen = this.phase === "open";
    const hasSessionEnded = refusal === "login_required";
    this.hangUp();
    if (!wasOpen) return this.fail(say("unreachable"));
    this.phase = "closed";
    // Two tabs would otherwise take the seat from each other for ever.
    if (refusal && refusal !== "too_fast" && !hasSessionEnded) this.giveUp(explain(refusal));
    // The next ticket tells a login from a logout, once the other tab has got its new cookie.
    else if (this.wish || this.listener.seated()) this.resume(this.wish || hasSessionEnded ? RETRY_MS : 0);
  }

  private fail(reason: string): void {
    if (this.giveUpAt !== null && (document.hidden || performance.now() < this.giveUpAt)) return this.openIn(RETRY_MS);
    this.phase = "closed";
    if (this.listener.seated()) this.giveUp(say("lost"), "retry");
    else this.giveUp(reason);
  }

  private giveUp(reason: string | null, remedy?: Remedy): void {
    this.giveUpAt = this.wish = null;
    this.listener.ended(reason, remedy);
  }
}
