"""One step of a fighter, as far as its client can predict it. client/src/sim/fighter.ts does the same."""

from game.mace.rules import combat, wind
from game.mace.rules.arena import EYE, Vec3, raised
from game.mace.rules.movement import move
from game.mace.rules.state import Event, Fighter, Gear, Input


def act(fighter: Fighter, seat: int, keys: Input, opponent: Vec3) -> tuple[Fighter, list[Event]]:
    """Swings and throws start where the player saw themselves: before the step.

    A charge flies by its thrower's steps, so a wind jump comes out the same however late the inputs arrive.
    """
    body, flying, events = fighter.body, fighter.winds, []
    gear = _rested(fighter.gear)
    if keys.attack and not body.held and not gear.swing_wait:
        gear = gear._replace(swing_wait=combat.COOLDOWN_TICKS)
        events.append(Event("swing", seat, raised(body.pos, EYE)))
    if keys.wind and not body.held and not gear.throw_wait and gear.charges:
        flying += (wind.thrown(gear.thrown * 2 + seat, body, keys),)
        charge_wait = gear.charge_wait or wind.RECHARGE_TICKS
        gear = Gear(gear.charges - 1, charge_wait, wind.COOLDOWN_TICKS, gear.swing_wait, gear.thrown + 1)
        events.append(Event("throw", seat, raised(body.pos, EYE)))
    body = move(body, keys)
    winds = []
    for charge in flying:
        flown = wind.fly(charge, opponent)
        if flown.life:
            winds.append(flown)
        else:
            body = wind.blown(body, flown.pos)
            events.append(Event("burst", seat, flown.pos, wind=flown.id))
    return Fighter(body, gear, fighter.health, keys.yaw, keys.pitch, tuple(winds)), events


def _rested(gear: Gear) -> Gear:
    charges, wait = gear.charges, max(gear.charge_wait - 1, 0)
    if gear.charge_wait == 1:
        charges += 1
        wait = wind.RECHARGE_TICKS if charges < wind.CHARGES else 0
    return Gear(charges, wait, max(gear.throw_wait - 1, 0), max(gear.swing_wait - 1, 0), gear.thrown)
