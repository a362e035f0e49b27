// The browser's physics, without a browser.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const folder = path.join(__dirname, "../../../static/pool/physics");
module.exports = globalThis.Bande = {};
for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".js"))) {
  vm.runInThisContext(fs.readFileSync(path.join(folder, name), "utf8"), name);
}
