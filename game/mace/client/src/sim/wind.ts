/** Wind charges: their flight and their burst, as in rules/wind.py. */
import figures from "../../../rules/arena.json";
import type { Body, Controls, Seat, Vec3, Wind } from "../protocol";
import { along, bodyBox, direction, entry, firstWall, inSight, minus, raised, TICK, ZERO } from "./arena";

const { speed, lifeTicks, radius, push } = figures.wind;
const SIZE = 0.25;
const STAND_OFF = 0.05;

export function thrown(id: number, owner: Seat, body: Body, keys: Controls): Wind {
  const vel = along(ZERO, direction(keys.yaw, keys.pitch), speed);
  return { id, owner, pos: raised(body.pos, figures.body.eye), vel, life: lifeTicks };
}

/** The charge one step on. With no life left, it bursts where it is. */
export function fly(wind: Wind, opponent: Vec3): Wind {
  const end = along(wind.pos, wind.vel, TICK);
  const share = Math.min(firstWall(wind.pos, end), entry(bodyBox(opponent, SIZE), wind.pos, end));
  if (share > 1) return { ...wind, pos: end, life: wind.life - 1 };
  return { ...wind, pos: along(wind.pos, wind.vel, share * TICK - STAND_OFF / speed), life: 0 };
}

export function blown(body: Body, burst: Vec3): Body {
  const middle = raised(body.pos, figures.body.height / 2);
  const [dx, dy, dz] = minus(middle, burst);
  const exact = Math.sqrt(dx * dx + dy * dy + dz * dz);
  if (exact > radius || !inSight(burst, middle)) return body;
  const strength = push * (1 - (0.4 * exact) / radius);
  const distance = Math.max(exact, 0.01);
  const away = (0.9 * strength) / distance;
  const lift = Math.max(body.vel[1], 0) * 0.25 + strength * (0.65 + (0.35 * dy) / distance);
  return { ...body, vel: [body.vel[0] + dx * away, lift, body.vel[2] + dz * away], grounded: false, fall: 0 };
}
