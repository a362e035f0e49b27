// The browser's physics and rules, without a browser.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

globalThis.Bande = {};
Bande.page = { t: (english) => english };
for (const part of ["physics", "club", "disciplines", "together"]) {
  const folder = path.join(__dirname, "../../../static/pool", part);
  for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".js") && file !== "main.js")) {
    vm.runInThisContext(fs.readFileSync(path.join(folder, name), "utf8"), name);
  }
}
vm.runInThisContext(fs.readFileSync(path.join(__dirname, "../../../static/pool/table/groups.js"), "utf8"));

/** From the diameter of the classic table's balls, or from a club table. */
module.exports = (table) => (table.materials ? Bande.equipment.club(table) : Bande.equipment.classic(table));
