// The browser's physics, without a browser.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

globalThis.Bande = {};
for (const part of ["physics", "club"]) {
  const folder = path.join(__dirname, "../../../static/pool", part);
  for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".js"))) {
    vm.runInThisContext(fs.readFileSync(path.join(folder, name), "utf8"), name);
  }
}

/** From the diameter of the classic table's balls, or from a club table. */
module.exports = (table) => (table.materials ? Bande.equipment.club(table) : Bande.equipment.classic(table));
