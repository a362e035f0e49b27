/** Straight lines through the arena's boxes, as in rules/arena.py. */
import figures from "../../../rules/arena.json";
import type { Vec3 } from "../protocol";

export interface Box {
  min: number[];
  max: number[];
}

export const TICK = 1 / figures.tickRate;
export const TICK_MS = 1000 / figures.tickRate;
export const ZERO: Vec3 = [0, 0, 0];

export function raised(pos: Vec3, by: number): Vec3 {
  return [pos[0], pos[1] + by, pos[2]];
}

export function along(start: Vec3, way: Vec3, times: number): Vec3 {
  return [start[0] + way[0] * times, start[1] + way[1] * times, start[2] + way[2] * times];
}

export function minus(a: Vec3, b: Vec3): Vec3 {
  return along(a, b, -1);
}

export function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return along(from, minus(to, from), share);
}

export function direction(yaw: number, pitch: number): Vec3 {
  const level = Math.cos(pitch);
  return [-Math.sin(yaw) * level, Math.sin(pitch), -Math.cos(yaw) * level];
}

export function bodyBox([x, y, z]: Vec3, margin: number): Box {
  const side = figures.body.radius + margin;
  return { min: [x - side, y - margin, z - side], max: [x + side, y + figures.body.height + margin, z + side] };
}

/** The boxes that reach into the block with these two corners. */
export function boxesBetween(start: Vec3, end: Vec3, boxes: Box[] = figures.boxes): Box[] {
  return boxes.filter(({ min, max }) =>
    start.every((from, axis) => min[axis] < Math.max(from, end[axis]) && max[axis] > Math.min(from, end[axis])),
  );
}

/** The share of the line that lies before the box: infinite if it misses. */
export function entry(box: Box, start: Vec3, end: Vec3): number {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 3; axis++) {
    const span = end[axis] - start[axis];
    const low = box.min[axis] - start[axis];
    const high = box.max[axis] - start[axis];
    if (span) {
      enter = Math.max(enter, Math.min(low / span, high / span));
      leave = Math.min(leave, Math.max(low / span, high / span));
    } else if (low > 0 || high < 0) {
      return Infinity;
    }
  }
  return enter <= leave ? enter : Infinity;
}

export function firstWall(start: Vec3, end: Vec3): number {
  return Math.min(...boxesBetween(start, end).map((box) => entry(box, start, end)));
}

export function inSight(start: Vec3, end: Vec3): boolean {
  return firstWall(start, end) > 0.999;
}
