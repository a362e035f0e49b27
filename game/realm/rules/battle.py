"""An attack. Each attacker and one fortification or soldier destroy each other, fortifications first."""

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules import trade
from game.realm.rules.state import Message, Realm, tell


def muster(realm: Realm, wanted: int | None) -> int:
    """How many march; None asks for all."""
    if not realm.count("garrison"):
        raise Refusal("needs_garrison")
    attackers = realm.soldiers if wanted is None else wanted
    if not 1 <= attackers <= realm.soldiers:
        raise Refusal("lacks_soldiers", needed=max(1, attackers), held=realm.soldiers)
    return attackers


def fight(attacker: Realm, defender: Realm, attackers: int) -> tuple[Realm, Realm]:
    """The attacker's report holds their own losses alone: a lost attack tells nothing of what is left."""
    if defender.protected:
        raise Refusal("cannot_be_attacked")
    walls = min(attackers, defender.count("fortification"))
    guards = min(attackers - walls, defender.soldiers)
    won = attackers > walls + guards
    report = Message(
        kind="attack_won" if won else "attack_lost",
        day=attacker.day,
        other=defender.uid,
        attackers=attackers,
        soldiers=walls + guards,
    )
    alarm = Message(
        kind="defeated" if won else "defended",
        day=defender.day,
        other=attacker.uid,
        attackers=attackers,
        soldiers=guards,
        fortifications=walls,
    )
    attacker = replace(
        attacker,
        soldiers=attacker.soldiers - walls - guards,
        points=attacker.points + won,
        protected_until=min(attacker.protected_until, attacker.day),
    )
    defender = replace(
        defender,
        soldiers=defender.soldiers - guards,
        buildings={**defender.buildings, "fortification": defender.count("fortification") - walls},
    )
    if won:
        defender = replace(trade.withdraw_all(defender), status="defeated", conqueror=attacker.uid, queue=())
    return tell(attacker, report), tell(defender, alarm)
