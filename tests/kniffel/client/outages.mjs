import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";

import { errors, password, Player, started, url } from "./players.mjs";

/** Stands between a client and the server, and cuts the connection in place of each reply that `loses`. */
async function relay(loses, alter = () => {}) {
  const server = createServer((asked, answer) => {
    alter(asked);
    const onward = request(url + asked.url, { method: asked.method, headers: asked.headers }, (reply) => {
      if (!loses(asked)) return reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
      reply.resume();
      answer.destroy();
    });
    asked.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref().on("connection", (socket) => socket.unref());
  return `http://127.0.0.1:${server.address().port}`;
}

test("a server that does not answer", async () => {
  const ada = new Player("Ada", null);
  await ada.refused("001", ada.connect("Ada", password, await relay(() => true)));
});

test("a call whose reply is lost is sent again, and done once", async () => {
  let calls = 0;
  const everyOther = (asked) => asked.method === "POST" && calls++ % 2 === 1;
  const ada = new Player("Ada", await relay(everyOther));
  const outcomes = await Promise.all([
    ...[ada.createGame("Lossy", 1, true), ada.startGame()],
    ...[ada.roll(), ada.roll(), ada.roll(), ada.saveResult("chance"), ada.leaveGame()],
  ]);
  assert.deepEqual(outcomes, Array(7).fill(true));
  assert.equal(calls, 15);
  assert.deepEqual(ada.types, [
    ...["gameCreated", "gameStarted", "updatePlayers"],
    ...["diceRolled", "diceRolled", "diceRolled", "updatePlayers"],
  ]);
});

test("the events of a gap arrive after it, each once", async () => {
  let down = false;
  let lose;
  const lost = new Promise((resolve) => (lose = resolve));
  const address = await relay(() => {
    if (down) lose();
    return down;
  });
  const [ada, bo] = [new Player("Ada"), new Player("Bo", address)];
  const [first] = await started("Gap", ada, bo);
  if (first === bo) await Promise.all([bo.roll(), bo.saveResult("ones")]);
  down = true;
  await Promise.all([ada.roll(), ada.roll(), ada.saveResult("twos"), lost]);
  assert.notEqual(bo.details("diceRolled").length, ada.details("diceRolled").length);
  down = false;
  await bo.hears("updatePlayers", first === bo ? 3 : 2);
  const fromStart = (player) => player.heard.slice(player.types.indexOf("gameStarted"));
  assert.deepEqual(fromStart(bo), fromStart(ada));
  assert.deepEqual(errors(), ["001"]);
});

test("a token that the server no longer knows", async () => {
  let ended = false;
  const spoil = (asked) => ended && (asked.headers.authorization = "Bearer ended");
  const ada = new Player("Ada", await relay(() => false, spoil));
  await ada.getGamesList();
  ended = true;
  await ada.refused("003", ada.createGame("Late", 1, true));
});
