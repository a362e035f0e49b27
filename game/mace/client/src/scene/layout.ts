/** Where the stone stands: the rules' boxes, and a castle around them that no fighter can reach. */

import arena from "../../../rules/arena.json";
import { SEAT_COLOURS } from "./palette";
import type { Placement, Triple } from "./shapes";

const FLOOR = 0xb9b2ae;
const WALL = 0xaaa4b0;
const PLATFORM = 0xf2d3a4;
const LEDGE = 0xfff6e4;
/** The outer face of the rules' walls. */
export const EDGE = Math.max(...arena.boxes.map((box) => box.max[0]));
const TOWER = { width: 3, height: 7.5, along: [-0.42 * EDGE, 0.42 * EDGE] };
const KEEP = { width: 5, height: 10 };
const FOOT = -30;

export const stones: Placement[] = [];
export const roofs: Placement[] = [];
export const banners: Placement[] = [];
export const torches: Triple[] = [];

// The floor comes last, so that what the platforms hide of it is not painted.
for (const { min, max } of [...arena.boxes].sort((a, b) => b.max[1] - a.max[1])) {
  const [x, y, z] = min.map((low, axis) => (low + max[axis]) / 2);
  const [width, height, depth] = min.map((low, axis) => max[axis] - low);
  const inside = Math.max(Math.abs(x), Math.abs(z)) < arena.halfWidth;
  const colour = max[1] <= 0 ? FLOOR : inside ? PLATFORM : WALL;
  stones.push({ at: [x, y, z], size: [width, height, depth], colour });
  // A pale ledge shows from afar where one can stand.
  if (max[1] > 0) stones.push({ at: [x, max[1] - 0.115, z], size: [width + 0.1, 0.25, depth + 0.1], colour: LEDGE });
}

/** The colour of the seat that starts nearest. */
function colourNear([x, , z]: Triple): number {
  const [first, second] = arena.spawns.map(({ pos }) => Math.hypot(pos[0] - x, pos[2] - z));
  return SEAT_COLOURS[first < second ? 0 : 1];
}

for (let side = 0; side < 4; side++) {
  const yaw = (side * Math.PI) / 2;
  const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
  /** A point `along` this side and `out` beyond its edge. */
  const point = (along: number, y: number, out: number): Triple => [
    along * cos - (EDGE + out) * sin,
    y,
    -along * sin - (EDGE + out) * cos,
  ];
  const masonry = (along: number, out: number, width: number, depth: number, from: number, to: number, colour = WALL) =>
    stones.push({ at: point(along, (from + to) / 2, out), size: [width, to - from, depth], yaw, colour });
  const tower = (along: number, out: number, width: number, height: number): void => {
    masonry(along, out, width, width, FOOT, height);
    masonry(along, out, width + 0.6, width + 0.6, height, height + 0.5, LEDGE);
    const at = point(along, height + 0.5 + width / 2, out);
    roofs.push({ at, size: [width + 1, width, width + 1], colour: colourNear(at) });
  };

  masonry(0, 0.5, 2 * EDGE, 1, FOOT, 3);
  for (let along = 1 - EDGE; along < EDGE; along += 2) masonry(along, 0.5, 1, 1, 3, 4);
  tower(EDGE + 1.6, 1.6, KEEP.width, KEEP.height);
  for (const along of TOWER.along) {
    tower(along, TOWER.width / 2 - 0.3, TOWER.width, TOWER.height);
    const at = point(along, TOWER.height - 2.3, -0.4);
    banners.push({ at, size: [2, 4, 1], yaw, colour: colourNear(at) });
  }
  for (const share of [-0.72, -0.16, 0.16, 0.72]) torches.push(point(share * EDGE, 2, -0.4));
}

/** The height of the stone under a fighter's feet. */
export function groundBelow(pos: Triple): number {
  const { radius } = arena.body;
  let ground = 0;
  for (let i = 0; i < arena.boxes.length; i++) {
    const { min, max } = arena.boxes[i];
    const outside = Math.max(min[0] - pos[0], pos[0] - max[0], min[2] - pos[2], pos[2] - max[2]);
    if (outside < radius && max[1] <= pos[1] + 0.05) ground = Math.max(ground, max[1]);
  }
  return ground;
}
