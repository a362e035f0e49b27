"""A match as the state message shows it. Nothing is rounded: the client steps on from these values."""

from typing import Any

from game.mace.rules import combat, wind
from game.mace.rules.state import Fighter, Match


def view(match: Match) -> dict[str, Any]:
    """The fields that both players get."""
    return {
        "tick": match.tick,
        "phase": match.phase,
        "left": match.left,
        "round": match.round,
        "wins": match.wins,
        "winner": match.winner,
        "reason": match.reason,
        "fighters": [_fighter(fighter) for fighter in match.fighters],
        "winds": [
            {"owner": seat, **charge._asdict()}
            for seat, fighter in enumerate(match.fighters)
            for charge in fighter.winds
        ],
        "events": [{k: v for k, v in event._asdict().items() if v is not None} for event in match.events],
    }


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
