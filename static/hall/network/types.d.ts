/** Gets a reply or a refusal, and a pause if the request is worth repeating. */
type Answered = (reply: any, pauseMs: number) => void;

interface PollingOptions extends Pick<LinkOptions<any>, "onStatus" | "onLive" | "onEnd"> {
  ask(query: string, done: Answered): XMLHttpRequest;
  /** The newest that the page has. */
  version(): number | null;
  onHint: Required<LinkObserver>["onHint"];
  onReach(reached: boolean): void;
}

interface StoredAction {
  id: string;
  scope: string | null;
  /** By the server's clock. */
  at: number;
  name: string;
  body: object;
}

interface OutboxOptions {
  now(): number;
  /** Makes one try. */
  send(action: StoredAction, done: Answered): void;
  /** Hears of the last try. */
  settle(action: StoredAction, reply: any, refusal: Refusal | null): void;
}
