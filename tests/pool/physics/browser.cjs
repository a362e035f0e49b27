// Runs the browser's physics without a browser: JSON calls in, JSON answers out.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "../../../static/pool/physics");
globalThis.Bande = {};
for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".js"))) {
  vm.runInThisContext(fs.readFileSync(path.join(folder, name), "utf8"), name);
}

const functions = {
  table: Bande.geometry.table,
  problem: Bande.placement.problem,
  preview: Bande.aim.preview,
  result: (...shot) => Bande.physics.play(...shot).result,
  frames: (times, ...shot) => times.map(Bande.physics.play(...shot).at),
};
const calls = JSON.parse(fs.readFileSync(0, "utf8"));
process.stdout.write(JSON.stringify(calls.map((args) => functions[process.argv[2]](...args))));
