/** A spectator's line. It only listens, and after any break it asks the hall how the duel stands. */

import { dial } from "../connection";
import { link, type Watched } from "../hall";
import type { Player, Sight } from "../protocol";

const RETRY_MS = 1500;
const FULL_RETRY_MS = 10_000;
/** The server says something every second. A phone that changes network often gets no close event. */
const SILENCE_MS = 5000;

export type Fighters = [Omit<Player, "connected">, Omit<Player, "connected">];
export type Verdict = Pick<Sight, "winner" | "reason">;

interface Bill {
  players: Fighters;
  /** Null while the duel's server is not running. */
  url?: string | null;
  result?: Verdict;
}

export interface Audience {
  announced(players: Fighters): void;
  see(sight: Sight): void;
  waiting(): void;
  crowdedOut(): void;
  reconnecting(): void;
  /** The last word. Null where the duel was called off, or never was. */
  ended(verdict: Verdict | null): void;
}

export class Feed {
  private socket: WebSocket | null = null;
  private timer = 0;
  private phase: "idle" | "asking" | "ended" = "idle";

  constructor(
    private readonly duel: Watched,
    private readonly audience: Audience,
  ) {
    // A hidden page gives its place to someone who is looking.
    document.addEventListener("visibilitychange", () => this.ask());
    this.ask();
  }

  private ask(): void {
    this.hangUp();
    if (document.hidden || this.phase !== "idle") return;
    this.phase = "asking";
    link.request<Bill>(`/api/mace/watch/${encodeURIComponent(this.duel.name)}`, null, (reply) => {
      this.phase = "idle";
      if ("error" in reply) return reply.error === "no_such_game" ? this.end(null) : this.lose();
      this.audience.announced(reply.players);
      if (reply.result) this.end(reply.result);
      else if (!reply.url) this.lose();
      // The server has come back at another port, which this page's policy does not allow.
      else if (!reply.url.startsWith(`${this.duel.socket}/`)) location.reload();
      else if (!document.hidden) this.listen(reply.url);
    });
  }

  private listen(url: string): void {
    this.socket = dial(url);
    if (!this.socket) return this.lose();
    this.socket.onmessage = (event: MessageEvent<string>) => this.receive(event.data);
    this.socket.onclose = () => this.lose();
    this.after(SILENCE_MS, () => this.lose());
  }

  private receive(text: string): void {
    const message = JSON.parse(text) as Sight | { type: "waiting" } | { type: "refused"; error: string };
    this.after(SILENCE_MS, () => this.lose());
    if (message.type === "waiting") return this.audience.waiting();
    if (message.type === "state") {
      this.audience.see(message);
      if (message.phase === "over") this.end(message);
    } else if (message.error === "stands_full") {
      this.audience.crowdedOut();
      this.askIn(FULL_RETRY_MS);
    } else {
      this.ask();
    }
  }

  private lose(): void {
    this.audience.reconnecting();
    this.askIn(RETRY_MS);
  }

  private askIn(ms: number): void {
    this.hangUp();
    this.after(ms, () => this.ask());
  }

  private after(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private end(verdict: Verdict | null): void {
    this.hangUp();
    this.phase = "ended";
    this.audience.ended(verdict);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }
}
