// What the scenarios share. The library is the copy that the test downloaded from its server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { afterEach } from "node:test";

export const { default: Client } = await import(process.env.KNIFFEL_LIBRARY);
export const { KNIFFEL_URL: url, KNIFFEL_PASSWORD: password } = process.env;

const logged = [];
console.error = (line) => logged.push(line);

const players = [];
afterEach(async () => {
  await Promise.all(players.splice(0).map((one) => one.disconnect()));
  assert.deepEqual(logged.splice(0), []);
});

/** A client that keeps its events in `heard`. */
export class Player extends Client {
  heard = [];

  constructor(name, address = url) {
    super();
    this.name = name;
    for (const type of Object.values(this.eventNames)) {
      this.addEventListener(type, (event) => this.heard.push([type, event.detail]));
    }
    players.push(this);
    if (address) this.connect(name, password, address);
  }

  details(type) {
    return this.heard.filter(([name]) => name === type).map(([, detail]) => detail);
  }

  get types() {
    return this.heard.map(([type]) => type);
  }

  /** The detail of the `count`th such event. */
  async hears(type, count = 1) {
    while (this.details(type).length < count) await once(this, type);
    return this.details(type)[count - 1];
  }

  /** Expects a call to log this error, and to fire `event` if one is given. */
  async refused(number, call, event) {
    assert.equal(await call, false, `no error ${number}`);
    assert.deepEqual(errors(), [number]);
    if (event) assert.equal(this.types.at(-1), event);
  }
}

/** The numbers of the errors logged since the last look. */
export function errors() {
  return logged.splice(0).map((line) => /^Error (\d{3}): \S/.exec(line)?.[1] ?? line);
}

/** Starts a half-card game for two, and gives its players in the order of their turns. */
export async function started(name, ada = new Player("Ada"), bo = new Player("Bo")) {
  await ada.createGame(name, 2, false);
  await bo.joinGame(name);
  await ada.startGame();
  await bo.hears("gameStarted");
  const { players: cards, playerNow } = await bo.hears("updatePlayers", ada.details("updatePlayers").length);
  return cards[playerNow].name === "Ada" ? [ada, bo] : [bo, ada];
}
