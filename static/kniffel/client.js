/** Kniffel's client library: one module with no dependencies, for any page and for Node 20. */

const fields = Object.freeze(
  Object.defineProperty(
    /** @type {const} */ ({
      ONES: "ones",
      TWOS: "twos",
      THREES: "threes",
      FOURS: "fours",
      FIVES: "fives",
      SIXES: "sixes",
      THREE_OF_A_KIND: "threeOfAKind",
      FOUR_OF_A_KIND: "fourOfAKind",
      FULL_HOUSE: "fullHouse",
      SMALL_STRAIGHT: "smallStraight",
      LARGE_STRAIGHT: "largeStraight",
      KNIFFEL: "kniffel",
      CHANCE: "chance",
    }),
    // An alias that a loop over the fields does not meet.
    "FOUROFAKIND",
    { value: "fourOfAKind" },
  ),
);

const eventNames = Object.freeze({
  GAMES_LIST_RETURNED: "gamesListReturned",
  GAME_CREATED: "gameCreated",
  GAME_NOT_CREATED: "gameNotCreated",
  GAME_JOINED: "gameJoined",
  GAME_NOT_JOINED: "gameNotJoined",
  GAME_STARTED: "gameStarted",
  ROLL_NOT_ALLOWED: "rollNotAllowed",
  DICE_ROLLED: "diceRolled",
  RESULT_NOT_SAVED: "resultNotSaved",
  UPDATE_PLAYERS: "updatePlayers",
  PLAYER_JOINED: "playerJoined",
  PLAYER_LEFT: "playerLeft",
});

/**
 * For each call, the error number of a refusal that has none of its own, and the events that answer it.
 * @type {Record<string, {error: number, done?: string, refused?: string}>}
 */
const CALLS = {
  create: { error: 100, done: eventNames.GAME_CREATED, refused: eventNames.GAME_NOT_CREATED },
  join: { error: 200, done: eventNames.GAME_JOINED, refused: eventNames.GAME_NOT_JOINED },
  roll: { error: 300, refused: eventNames.ROLL_NOT_ALLOWED },
  start: { error: 400 },
  save: { error: 500, refused: eventNames.RESULT_NOT_SAVED },
  restart: { error: 600 },
  leave: { error: 700 },
};

const UNREACHABLE = 1;
const REPLY_MS = 10_000;
/** A call is sent again for as long as the server keeps a silent player's seat. */
const PATIENCE_MS = 30_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
/** The pace of polls where the server cannot hold them. */
const POLL_MS = 1200;
const HOLD_SECONDS = 3;

/** @typedef {{number: number, name: string, detail: unknown}} GameEvent */
/** @typedef {{name: string, size: number, playerCount: number, complete: boolean}} ListedGame */

class Failure extends Error {
  /**
   * @param {number | undefined} number
   * @param {string} message
   * @param {number} [status] The reply's, if one came.
   */
  constructor(number, message, status) {
    super(message);
    this.number = number;
    this.status = status;
    /** Whether the same request may succeed in a moment. */
    this.passing = !status || status === 429 || status >= 500;
  }
}

/**
 * @param {unknown} failure
 * @param {number} fallback
 */
function report(failure, fallback) {
  if (!(failure instanceof Failure)) throw failure;
  console.error(`Error ${String(failure.number ?? fallback).padStart(3, "0")}: ${failure.message}`);
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** @param {string | URL | undefined} url With or without its scheme; none for this module's own server. */
function apiAddress(url) {
  if (!url) {
    if (/^https?:/.test(import.meta.url)) return new URL("../../api/kniffel/", import.meta.url).href;
    throw new Failure(UNREACHABLE, "This module was not loaded from a server, so connect() needs its address.");
  }
  const secure = globalThis.location?.protocol === "https:";
  const scheme = /^https?:\/\//i.test(String(url)) ? "" : secure ? "https://" : "http://";
  return `${scheme}${String(url).replace(/\/$/, "")}/api/kniffel/`;
}

/** The requests to one server, as one player. */
class Link {
  token = "";
  calls = 0;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  /**
   * @param {string} path
   * @param {object} [body] None for a GET.
   * @returns {Promise<any>}
   */
  async send(path, body) {
    const headers = new Headers(body && { "Content-Type": "application/json" });
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    let response, reply;
    try {
      response = await fetch(this.address + path, {
        method: body ? "POST" : "GET",
        body: body && JSON.stringify(body),
        headers,
        credentials: "omit",
        signal: AbortSignal.timeout(REPLY_MS),
      });
      reply = await response.json();
    } catch {
      throw new Failure(UNREACHABLE, `No Kniffel server answers at ${this.address}`);
    }
    if (response.ok) return reply;
    const message = reply?.message ?? `The server answered with status ${response.status}.`;
    throw new Failure(reply?.number, message, response.status);
  }

  /**
   * Sends a request until it has an answer. The server knows a repeated call by its number.
   * @param {string} path
   * @param {object} [body]
   */
  async insist(path, body) {
    const giveUp = performance.now() + PATIENCE_MS;
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
      try {
        return await this.send(path, body);
      } catch (failure) {
        if (!(failure instanceof Failure && failure.passing) || performance.now() > giveUp) throw failure;
      }
      await sleep(pause);
    }
  }
}

/** A place in a game. Its polls keep the seat, and pass on each of the game's events once and in order. */
class Seat {
  #link;
  #heard;
  #emit;
  #version = -1;
  taken = true;

  /**
   * @param {Link} link
   * @param {string} room
   * @param {number} heard The last event that is not for this player.
   * @param {(name: string, detail: unknown) => void} emit
   */
  constructor(link, room, heard, emit) {
    this.#link = link;
    this.room = room;
    this.#heard = heard;
    this.#emit = emit;
  }

  async follow() {
    let reachable = true;
    while (this.taken) {
      const began = performance.now();
      const version = this.#version;
      try {
        // A hidden page holds no connection: over plain HTTP all tabs share six.
        this.#hear(await this.#link.send(this.#poll(globalThis.document?.hidden ? 0 : HOLD_SECONDS)));
        reachable = true;
      } catch (failure) {
        if (!(failure instanceof Failure)) throw failure;
        // A game goes with its last player, and the poll may learn that before `leaveGame` does.
        if (reachable && this.taken && failure.status !== 404) report(failure, 0);
        reachable = false;
        this.taken &&= failure.passing;
      }
      const early = began + POLL_MS - performance.now();
      if (this.taken && this.#version === version && early > 0) await sleep(early);
    }
  }

  /** Hears what a call has caused before the next one is sent. If it fails, `follow` makes up for it. */
  catchUp() {
    return this.#link.send(this.#poll(0)).then(
      (status) => this.#hear(status),
      () => {},
    );
  }

  /** @param {number} wait */
  #poll(wait) {
    return `${this.room}/get_status?since=${this.#version}&wait=${wait}&after=${this.#heard}`;
  }

  /** @param {{unchanged?: true, version: number, seated: boolean, events: GameEvent[]}} status */
  #hear(status) {
    if (status.unchanged || !this.taken) return;
    this.#version = Math.max(this.#version, status.version);
    this.taken = status.seated;
    for (const { number, name, detail } of status.events) {
      if (number <= this.#heard) continue;
      this.#heard = number;
      this.#emit(name, detail);
    }
  }
}

/**
 * One player. Calls run in the order in which they were made, whether or not they are awaited. Each resolves
 * to whether it succeeded, and logs the reason if it did not.
 */
export default class Client extends EventTarget {
  fields = fields;
  eventNames = eventNames;

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Link | undefined} */
  #link;
  /** @type {Seat | undefined} */
  #seat;

  /**
   * @param {string} username
   * @param {string} [password]
   * @param {string | URL} [url]
   */
  connect(username, password, url) {
    return this.#inTurn({ error: 0 }, async () => {
      const link = new Link(apiAddress(url));
      const body = { username: String(username ?? ""), password: String(password ?? "") };
      link.token = (await link.send("connect", body)).token;
      await this.#hangUp();
      this.#link = link;
    });
  }

  /** Leaves the game, if any, and stops all requests. */
  disconnect() {
    return this.#inTurn({ error: 0 }, () => this.#hangUp());
  }

  getGamesList() {
    return this.#inTurn({ error: 0 }, async () => {
      /** @type {{games: ListedGame[]}} */
      const { games } = await this.#connected().insist("games");
      this.#emit(
        eventNames.GAMES_LIST_RETURNED,
        games.map(({ name, size, playerCount, complete }) => ({ name, size, playerCount, complete })),
      );
    });
  }

  /**
   * @param {string} name
   * @param {number | string} size The most players, from 1 to 8.
   * @param {boolean} complete False for the upper half of the card alone.
   */
  createGame(name, size, complete) {
    return this.#call("create", { name: String(name ?? ""), size: Number(size), complete: Boolean(complete) });
  }

  /** @param {string} name */
  joinGame(name) {
    return this.#call("join", { name: String(name ?? "") });
  }

  leaveGame() {
    return this.#call("leave");
  }

  startGame() {
    return this.#call("start");
  }

  /** @param {Iterable<number | string>} [heldIndexes] The dice to keep, counted from 0. */
  roll(heldIndexes) {
    return this.#call("roll", { held: [...new Set(Array.from(heldIndexes ?? [], Number))] });
  }

  /** @param {string} field One of `fields`. */
  saveResult(field) {
    return this.#call("save", { field: String(field) });
  }

  restartGame() {
    return this.#call("restart");
  }

  /**
   * @param {string} name
   * @param {object} [body]
   */
  #call(name, body) {
    const { done } = CALLS[name];
    return this.#inTurn(CALLS[name], async () => {
      const link = this.#connected();
      const { room, after } = await link.insist(name, { ...body, call: ++link.calls });
      if (done) this.#emit(done);
      if (this.#seat?.taken && this.#seat.room === room && !done) return this.#seat.catchUp();
      this.#standUp();
      if (!room) return;
      this.#seat = new Seat(link, room, after, (event, detail) => this.#emit(event, detail));
      await this.#seat.catchUp();
      this.#seat.follow();
    });
  }

  /**
   * @param {{error: number, refused?: string}} onFailure
   * @param {() => Promise<void>} work
   * @returns {Promise<boolean>}
   */
  #inTurn({ error, refused }, work) {
    const outcome = this.#queue.then(work).then(
      () => true,
      (failure) => {
        report(failure, error);
        if (refused) this.#emit(refused);
        return false;
      },
    );
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  #connected() {
    if (this.#link) return this.#link;
    throw new Failure(UNREACHABLE, "Not connected to a server.");
  }

  async #hangUp() {
    const link = this.#seat?.taken ? this.#link : undefined;
    this.#standUp();
    this.#link = undefined;
    // If this is lost, the server frees the seat when the polls stay away.
    await link?.send("leave", { call: ++link.calls }).catch(() => {});
  }

  #standUp() {
    if (this.#seat) this.#seat.taken = false;
  }

  /**
   * @param {string} name
   * @param {unknown} [detail]
   */
  #emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
