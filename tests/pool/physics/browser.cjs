// Runs the browser's physics without a browser: JSON calls in, JSON answers out.
const fs = require("node:fs");
require("./load.cjs");

const functions = {
  table: Bande.geometry.table,
  problem: Bande.placement.problem,
  preview: Bande.aim.preview,
  chance: Bande.chance.estimate,
  result: (...shot) => Bande.physics.play(...shot).result,
  frames: (times, ...shot) => times.map(Bande.physics.play(...shot).at),
};
const calls = JSON.parse(fs.readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(calls.map((args) => functions[process.argv[2]](...args))));
