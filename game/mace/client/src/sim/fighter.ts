/** One step of the player's own fighter and charges, as in rules/fighter.py. */
import figures from "../../../rules/arena.json";
import type { Controls, Fighter, GameEvent, Gear, Seat, Vec3, Wind } from "../protocol";
import { raised } from "./arena";
import { move } from "./movement";
import { blown, fly, thrown } from "./wind";

const { mace, wind } = figures;

export interface Own {
  fighter: Fighter;
  winds: Wind[];
}

export function act(own: Own, seat: Seat, keys: Controls, opponent: Vec3): Own & { events: GameEvent[] } {
  let body = own.fighter.body;
  const gear = rested(own.fighter.gear);
  const eye = raised(body.pos, figures.body.eye);
  const flying = [...own.winds];
  const events: GameEvent[] = [];
  if (keys.attack && !body.held && !gear.swingWait) {
    gear.swingWait = mace.cooldownTicks;
    events.push({ kind: "swing", seat, pos: eye });
  }
  if (keys.wind && !body.held && !gear.throwWait && gear.charges) {
    flying.push(thrown(gear.thrown * 2 + seat, seat, body, keys));
    gear.charges -= 1;
    gear.chargeWait ||= wind.rechargeTicks;
    gear.throwWait = wind.cooldownTicks;
    gear.thrown += 1;
    events.push({ kind: "throw", seat, pos: eye });
  }
  body = move(body, keys);
  const flown = flying.map((charge) => fly(charge, opponent));
  for (const { id, pos } of flown.filter((charge) => !charge.life)) {
    body = blown(body, pos);
    events.push({ kind: "burst", seat, pos, wind: id });
  }
  const fighter: Fighter = {
    body,
    gear,
    yaw: keys.yaw,
    pitch: keys.pitch,
    health: own.fighter.health,
    charges: gear.charges,
    recharge: gear.chargeWait ? 1 - gear.chargeWait / wind.rechargeTicks : 0,
    cooldown: gear.swingWait / mace.cooldownTicks,
    fall: body.fall,
  };
  return { fighter, winds: flown.filter((charge) => charge.life), events };
}

function rested(gear: Gear): Gear {
  const next = {
    ...gear,
    chargeWait: Math.max(gear.chargeWait - 1, 0),
    throwWait: Math.max(gear.throwWait - 1, 0),
    swingWait: Math.max(gear.swingWait - 1, 0),
  };
  if (gear.chargeWait === 1) {
    next.charges += 1;
    next.chargeWait = next.charges < wind.charges ? wind.rechargeTicks : 0;
  }
  return next;
}
