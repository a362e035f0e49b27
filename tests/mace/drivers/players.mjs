// Two players' pages without their screens. Each line in is one frame for both, and so is each line out.
import { createInterface } from "node:readline";
import { Duel } from "../../../game/mace/client/src/sim/duel.ts";

const duels = [new Duel(0), new Duel(1)];
for await (const line of createInterface({ input: process.stdin })) {
  const { now, seats } = JSON.parse(line);
  const frames = seats.map(({ arrivals, controls }, seat) => {
    const duel = duels[seat];
    for (const [at, text] of arrivals) duel.receive(JSON.parse(text), at);
    return { now, inputs: duel.advance(controls, now), frame: duel.frame(now), events: duel.takeEvents() };
  });
  console.log(JSON.stringify(frames));
}
