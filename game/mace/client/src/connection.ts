/** The line to the duel's server: a ticket from the hall, pings, and the way back after a drop. */

import { explain, link, say } from "./hall";
import type { ClientMessage, ServerMessage } from "./protocol";

const PING_MS = 1000;
/** A phone that changes network often gets no close event, only silence. */
const SILENT_PINGS = 5;
const RETRY_MS = 1000;
/** As long as the server keeps a seat. */
const RETURN_MS = 15_000;
/** The close code with which the server sends a player away. */
const DISMISSED = 1008;

export interface Listener {
  message(message: ServerMessage): void;
  ping(ms: number): void;
  /** Whether there is a seat to come back to. */
  seated(): boolean;
  reconnecting(): void;
  /** Nothing more is tried until the next `request`. The reason is null where nobody was waiting. */
  ended(reason: string | null): void;
}

/** Null where the browser will not even try, as from an HTTPS page that the hall takes for plain HTTP. */
function dial(url: string): WebSocket | null {
  try {
    return new WebSocket(url);
  } catch {
    return null;
  }
}

export class Connection {
  private socket: WebSocket | null = null;
  private phase: "closed" | "opening" | "open" = "closed";
  private wish: ClientMessage | null = null;
  /** Set from a drop until the server has given the seat back. */
  private giveUpAt: number | null = null;
  private unanswered = 0;
  /** What a guest is called on this line. */
  private name: string | undefined;

  constructor(private readonly listener: Listener) {
    setInterval(() => this.beat(), PING_MS);
  }

  /** Sends a message, connecting first if need be. */
  request(message: ClientMessage): void {
    if (this.phase === "open") return this.send(message);
    this.wish = message;
    if (this.phase === "closed") this.open();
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

  /** Asks for a seat back, as after a reload. A seat has its name already. */
  resume(): void {
    this.name = undefined;
    this.giveUpAt = performance.now() + RETURN_MS;
    this.listener.reconnecting();
    this.open();
  }

  private open(): void {
    this.phase = "opening";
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

  private receive(message: ServerMessage): void {
    this.unanswered = 0;
    if (message.type === "hello") this.greeted(message.resumed);
    else if (message.type === "pong") this.listener.ping(performance.now() - message.at);
    else this.listener.message(message);
  }

  private greeted(resumed: boolean): void {
    const { wish } = this;
    this.phase = "open";
    if (this.giveUpAt !== null && !resumed) return this.giveUp(say("lost"));
    this.giveUpAt = this.wish = null;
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
    this.hangUp();
    if (!wasOpen || this.giveUpAt !== null) return this.fail(say("unreachable"));
    this.phase = "closed";
    // Two tabs would otherwise take the seat from each other for ever.
    if (refusal && refusal !== "too_fast") this.giveUp(explain(refusal));
    else if (this.listener.seated()) this.resume();
    else this.giveUp(null);
  }

  private fail(reason: string): void {
    // A phone cuts a page off while its owner passes the code on, so a hidden page keeps trying.
    if (this.giveUpAt !== null && document.hidden) this.giveUpAt = performance.now() + RETURN_MS;
    if (this.giveUpAt !== null && performance.now() < this.giveUpAt) {
      this.phase = "opening";
      setTimeout(() => this.open(), RETRY_MS);
      return;
    }
    this.phase = "closed";
    this.giveUp(this.giveUpAt === null ? reason : say("lost"));
  }

  private giveUp(reason: string | null): void {
    this.giveUpAt = this.wish = null;
    this.listener.ended(reason);
  }
}
