import assert from "node:assert/strict";
import { test } from "node:test";

import { password, Player, started, url } from "./players.mjs";

test("connecting", async () => {
  const ada = new Player("Ada", null);
  await ada.refused("001", ada.connect("Ada", password));
  await ada.refused("002", ada.connect("Ada", "a guess", url));
  await ada.refused("001", ada.createGame("Offline", 2, true), "gameNotCreated");
  assert.ok(await ada.connect("Ada", password, url.replace("http://", "") + "/"));
});

test("outside a game", async () => {
  const ada = new Player("Ada");
  for (const size of [0, 9, 2.5, "many", undefined]) {
    await ada.refused("103", ada.createGame("Odd", size, true), "gameNotCreated");
  }
  await ada.refused("104", ada.createGame("", 2, true), "gameNotCreated");
  await ada.refused("202", ada.joinGame("Nowhere"), "gameNotJoined");
  await ada.refused("301", ada.roll(), "rollNotAllowed");
  await ada.refused("401", ada.startGame());
  await ada.refused("501", ada.saveResult("ones"), "resultNotSaved");
  await ada.refused("601", ada.restartGame());
  await ada.refused("701", ada.leaveGame());
});

test("before the start", async () => {
  const [ada, bo] = [new Player("Ada"), new Player("Bo")];
  await ada.createGame("Waiting", 1, true);
  await ada.refused("101", ada.createGame("Second", 2, true), "gameNotCreated");
  await ada.refused("201", ada.joinGame("Waiting"), "gameNotJoined");
  await ada.refused("302", ada.roll(), "rollNotAllowed");
  await ada.refused("602", ada.restartGame());
  await ada.refused("502", ada.saveResult("ones"), "resultNotSaved");
  await bo.refused("102", bo.createGame("Waiting", 2, true), "gameNotCreated");
  await bo.refused("203", bo.joinGame("Waiting"), "gameNotJoined");
});

test("out of turn", async () => {
  const [ada, bo] = [new Player("Ada"), new Player("Bo")];
  const [, second] = await started("Turns", ada, bo);
  await bo.refused("603", bo.restartGame());
  await second.refused("303", second.roll(), "rollNotAllowed");
  await second.refused("503", second.saveResult("ones"), "resultNotSaved");
});

test("in turn", async () => {
  const [ada, late] = [new Player("Ada"), new Player("Late")];
  ada.createGame("Running", 2, false);
  ada.startGame();
  await ada.refused("402", ada.startGame());
  await late.refused("204", late.joinGame("Running"), "gameNotJoined");
  await ada.refused("507", ada.saveResult("ones"), "resultNotSaved");
  ada.roll();
  ada.saveResult("ones");
  ada.roll();
  await ada.refused("305", ada.roll([5]), "rollNotAllowed");
  await ada.refused("300", ada.roll(["first"]), "rollNotAllowed");
  await ada.refused("504", ada.saveResult("ones"), "resultNotSaved");
  await ada.refused("505", ada.saveResult(undefined), "resultNotSaved");
  await ada.refused("506", ada.saveResult(ada.fields.FOUROFAKIND), "resultNotSaved");
  ada.roll();
  ada.roll();
  await ada.refused("304", ada.roll(), "rollNotAllowed");
});
