// Runs the browser's physics without a browser: JSON calls in, JSON answers out.
const fs = require("node:fs");
const equipment = require("./load.cjs");

const functions = {
  table: Bande.geometry.table,
  problem: (balls, spot, table, behind) => Bande.placement.problem(balls, spot, equipment(table).table, behind),
  preview: (balls, stroke, table, short) => Bande.aim.preview(balls, stroke, equipment(table), short),
  chance: (balls, stroke, table, goal) => Bande.chance.estimate(balls, stroke, equipment(table), goal),
  result: (balls, stroke, table) => equipment(table).play(balls, stroke).result,
  frames: (times, balls, stroke, table) => times.map(equipment(table).play(balls, stroke).at),
  act(tables, steps) {
    globalThis.document = { getElementById: () => ({ text: JSON.stringify(tables) }) };
    return steps.map((step) => Bande.localMatch.act(...step));
  },
};
const calls = JSON.parse(fs.readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(calls.map((args) => functions[process.argv[2]](...args))));
