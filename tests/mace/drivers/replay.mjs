// Reads runs of inputs and prints the predicted fighter after every step.
import { readFileSync } from "node:fs";
import { act } from "../../../game/mace/client/src/sim/fighter.ts";

const replay = ({ fighter, opponent, inputs }) => {
  let own = { fighter, winds: [] };
  return inputs.map((keys) => (own = act(own, 0, keys, opponent)));
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
