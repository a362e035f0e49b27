import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, errors, Player, started } from "./players.mjs";

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const LOWER = ["threeOfAKind", "fourOfAKind", "fullHouse", "smallStraight", "largeStraight", "kniffel", "chance"];
const free = (names) => Object.fromEntries(names.map((name) => [name, null]));
const EMPTY = { ...free(UPPER), bonus: 0, ...free(LOWER), total: 0 };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test("the names are frozen, and each is its key in camelCase", () => {
  const { fields, eventNames } = new Client();
  assert.deepEqual(Object.values(fields), [...UPPER, ...LOWER]);
  assert.equal(fields.FOUROFAKIND, "fourOfAKind");
  assert.equal(Object.keys(eventNames).length, 12);
  for (const names of [fields, eventNames]) {
    assert.ok(Object.isFrozen(names));
    for (const [key, value] of Object.entries(names)) {
      assert.equal(value.replace(/[A-Z]/g, "_$&").toUpperCase(), key);
    }
  }
});

test("a game is listed with its players, who may share a name, until the last has left", async () => {
  const [ada, twin] = [new Player("Ada"), new Player("Ada")];
  const listed = async () => {
    await twin.getGamesList();
    const games = twin.details("gamesListReturned").at(-1);
    return games.filter((game) => game.name === "Würfel <&> Co");
  };
  await ada.createGame("Würfel <&> Co", "4", false);
  await twin.joinGame("Würfel <&> Co");
  assert.deepEqual(await listed(), [{ name: "Würfel <&> Co", size: 4, playerCount: 2, complete: false }]);
  assert.equal(await ada.hears("playerJoined"), "Ada");
  assert.deepEqual([ada.types[0], twin.types[0]], ["gameCreated", "gameJoined"]);
  assert.deepEqual(twin.details("playerJoined"), []);
  await ada.leaveGame();
  assert.equal(await twin.hears("playerLeft"), "Ada");
  await twin.disconnect();
  await ada.getGamesList();
  assert.ok(!ada.details("gamesListReturned")[0].some((game) => game.name.startsWith("Würfel")));
});

test("calls that nobody waits for run in order, and so do their events", async () => {
  const ada = new Player("Ada");
  const held = [1, 4];
  ada.createGame("In order", 1, true);
  ada.startGame();
  ada.roll();
  ada.roll(held);
  held.length = 0;
  ada.roll([0, 1, 4]);
  ada.roll();
  await ada.saveResult(ada.fields.CHANCE);
  assert.deepEqual(ada.types, [
    ...["gameCreated", "gameStarted", "updatePlayers"],
    ...["diceRolled", "diceRolled", "diceRolled", "rollNotAllowed", "updatePlayers"],
  ]);
  assert.deepEqual(errors(), ["304"]);
  const [first, second, third] = ada.details("diceRolled");
  assert.deepEqual([third[0], third[1], third[4]], [second[0], first[1], first[4]]);
  const scores = { ...EMPTY, chance: sum(third), total: sum(third) };
  assert.deepEqual(ada.heard.at(-1)[1], { players: [{ scores, name: "Ada" }], playerNow: 0 });
});

test("two players hear the same game to its end, and its restart", async () => {
  const players = await started("To the end");
  for (const field of UPPER) {
    for (const player of players) {
      player.roll();
      assert.ok(await player.saveResult(field));
    }
  }
  const [first, second] = players;
  const dice = second.details("diceRolled");
  const end = second.details("updatePlayers").at(-1);
  players.forEach((player, order) => {
    const points = UPPER.map((_, row) => sum(dice[2 * row + order].filter((die) => die === row + 1)));
    assert.equal(end.players.find(({ name }) => name === player.name).scores.total, sum(points));
  });
  await second.restartGame();
  const again = await first.hears("updatePlayers", second.details("updatePlayers").length);
  assert.deepEqual(again.players[1].scores, EMPTY);
  const fromStart = (player) => player.heard.slice(player.types.indexOf("gameStarted"));
  assert.deepEqual(fromStart(first), fromStart(second));
  assert.equal(dice.length, 12);
});

test("when the player in turn leaves, play moves on, and they may begin another game", async () => {
  const [first, second] = await started("Left");
  const updates = second.details("updatePlayers").length;
  first.leaveGame();
  await first.createGame("Elsewhere", 1, true);
  assert.equal(await second.hears("playerLeft"), first.name);
  const { players, playerNow } = await second.hears("updatePlayers", updates + 1);
  assert.deepEqual([players.map(({ name }) => name), playerNow], [[second.name], 0]);
  assert.ok(await second.roll());
  await first.startGame();
  assert.deepEqual(first.types.slice(-3), ["gameCreated", "gameStarted", "updatePlayers"]);
});
