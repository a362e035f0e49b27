/** One step of a body. rules/movement.py does the same, and a test holds the two together. */
import figures from "../../../rules/arena.json";
import type { Body, Controls, Vec3 } from "../protocol";
import { along, boxesBetween, TICK } from "./arena";

const { walk, sprint, groundGrip, airGrip, gravity, jump, terminal } = figures.movement;
const { radius, height } = figures.body;
const EDGE = figures.halfWidth - radius;
/** Each box grown by a body's size, so that a body collides as the point at its feet. */
const SOLIDS = figures.boxes.map(({ min, max }) => ({
  min: [min[0] - radius, min[1] - height, min[2] - radius],
  max: [max[0] + radius, max[1], max[2] + radius],
}));

export const IDLE: Controls = { x: 0, z: 0, yaw: 0, pitch: 0, jump: false, sprint: false, attack: false, wind: false };

export function move(body: Body, controls: Controls): Body {
  const keys = body.held ? IDLE : controls;
  const [vx, vz] = steered(body, keys);
  const vy = Math.max((keys.jump && body.grounded ? jump : body.vel[1]) - gravity * TICK, -terminal);
  const [pos, vel] = slide(body.pos, [vx, vy, vz]);
  const fall = vel[1] < 0 ? body.fall + (body.pos[1] - pos[1]) : 0;
  return { pos, vel, grounded: vy < 0 && vel[1] === 0, fall, held: Math.max(body.held - 1, 0) };
}

/** The next step of a body whose player keeps doing the same. */
export function coast(body: Body): Body {
  return move(body, { ...IDLE, x: body.vel[0] / sprint, z: -body.vel[2] / sprint, sprint: true });
}

function steered(body: Body, keys: Controls): [number, number] {
  const speed = (keys.sprint ? sprint : walk) / Math.max(1, Math.sqrt(keys.x * keys.x + keys.z * keys.z));
  const sin = Math.sin(keys.yaw);
  const cos = Math.cos(keys.yaw);
  const dx = (keys.x * cos - keys.z * sin) * speed - body.vel[0];
  const dz = (-keys.x * sin - keys.z * cos) * speed - body.vel[2];
  const grip = (body.grounded ? groundGrip : airGrip) * TICK;
  const share = grip / Math.max(grip, Math.sqrt(dx * dx + dz * dz));
  return [body.vel[0] + dx * share, body.vel[2] + dz * share];
}

/** Moves along one axis at a time, stopping at the first face in the way. */
function slide(start: Vec3, velocity: Vec3): [Vec3, Vec3] {
  const goal = along(start, velocity, TICK);
  const near = boxesBetween(start, goal, SOLIDS);
  const pos: Vec3 = [...start];
  const vel: Vec3 = [...velocity];
  for (const [axis, a, b] of [[0, 1, 2], [2, 0, 1], [1, 0, 2]]) {
    let to = axis === 1 ? goal[axis] : Math.min(Math.max(goal[axis], -EDGE), EDGE);
    for (const { min, max } of near) {
      if (min[a] < pos[a] && pos[a] < max[a] && min[b] < pos[b] && pos[b] < max[b]) {
        to = pos[axis] <= min[axis] ? Math.min(to, min[axis]) : Math.max(to, max[axis]);
      }
    }
    if (to !== goal[axis]) vel[axis] = 0;
    pos[axis] = to;
  }
  return [pos, vel];
}
