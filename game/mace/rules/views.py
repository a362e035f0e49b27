"""A match as the state message shows it."""

from typing import Any

from game.mace.rules import combat, wind
from game.mace.rules.arena import Vec3
from game.mace.rules.state import Fighter, Match


def view(match: Match) -> dict[str, Any]:
    """The fields that both players get. Nothing is rounded: the client steps on from these values."""
    return {
        **_standing(match),
        "fighters": [_fighter(fighter) for fighter in match.fighters],
        "winds": [
            {"owner": seat, **charge._asdict()}
            for seat, fighter in enumerate(match.fighters)
            for charge in fighter.winds
        ],
    }


def from_the_stands(match: Match) -> dict[str, Any]:
    """What an onlooker can see, to the centimetre: not who has a charge left, or whose mace is ready."""
    return {
        **_standing(match),
        "fighters": [_figure(fighter) for fighter in match.fighters],
        "winds": [
            {"owner": seat, "pos": _rounded(charge.pos), "vel": _rounded(charge.vel)}
            for seat, fighter in enumerate(match.fighters)
            for charge in fighter.winds
        ],
    }


def _standing(match: Match) -> dict[str, Any]:
    return {
        "tick": match.tick,
        "phase": match.phase,
        "left": match.left,
        "round": match.round,
        "wins": match.wins,
        "winner": match.winner,
        "reason": match.reason,
        "events": [{k: v for k, v in event._asdict().items() if v is not None} for event in match.events],
    }


def _figure(fighter: Fighter) -> dict[str, Any]:
    body = fighter.body
    return {
        "body": body._replace(
            pos=_rounded(body.pos), vel=_rounded(body.vel), fall=round(body.fall, 2)
        )._asdict(),
        "yaw": round(fighter.yaw, 2),
        "pitch": round(fighter.pitch, 2),
        "health": fighter.health,
    }


def _rounded(vector: Vec3) -> Vec3:
    return round(vector[0], 2), round(vector[1], 2), round(vector[2], 2)


def _fighter(fighter: Fighter) -> dict[str, Any]:
    gear = fighter.gear
    return {
        "body": fighter.body._asdict(),
        "gear": {
            "charges": gear.charges,
            "chargeWait": gear.charge_wait,
            "throwWait": gear.throw_wait,
            "swingWait": gear.swing_wait,
            "thrown": gear.thrown,
        },
        "yaw": fighter.yaw,
        "pitch": fighter.pitch,
        "health": fighter.health,
        "charges": gear.charges,
        "recharge": 1 - gear.charge_wait / wind.RECHARGE_TICKS if gear.charge_wait else 0,
        "cooldown": gear.swing_wait / combat.COOLDOWN_TICKS,
        "fall": fighter.body.fall,
    }
