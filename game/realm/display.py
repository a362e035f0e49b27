"""The realm's things, days and messages in words."""

from flask_babel import format_date, gettext

from game.hall.player import NOBODY
from game.realm.calendar import Calendar
from game.realm.rules.catalogue import Goods
from game.realm.rules.state import Message, MessageKind
from game.wording import N_

NAMES = {
    "food": N_("Food"),
    "wood": N_("Wood"),
    "stone": N_("Stone"),
    "coal": N_("Coal"),
    "iron": N_("Iron"),
    "gold": N_("Gold"),
    "soldiers": N_("Soldiers"),
    "grass": N_("Grassland"),
    "forest": N_("Forest"),
    "mountain": N_("Mountain"),
    "town": N_("Town"),
    "farm": N_("Farm"),
    "lumberjack": N_("Lumberjack"),
    "quarry": N_("Quarry"),
    "coal_mine": N_("Coal mine"),
    "iron_mine": N_("Iron mine"),
    "gold_mine": N_("Gold mine"),
    "trading_house": N_("Trading house"),
    "garrison": N_("Garrison"),
    "fortification": N_("Fortification"),
}

REPORTS: dict[MessageKind, str] = {
    "founded": N_("Your realm is founded: %(goods)s."),
    "balance": N_("The day’s balance: %(goods)s."),
    "ordered": N_("Building has begun: %(building)s (%(goods)s)."),
    "built": N_("Finished: %(building)s."),
    "sent": N_("You sent goods to %(other)s: %(goods)s."),
    "received": N_("%(other)s sent you goods: %(goods)s."),
    "offered": N_("Your offer is on the market: %(goods)s for %(wanted)s."),
    "withdrawn": N_("Your offer is withdrawn: %(goods)s."),
    "bought": N_("You accepted an offer: %(goods)s."),
    "sold": N_("Your offer was accepted: %(goods)s."),
    "attack_won": N_("Victory! You conquered the realm of %(other)s. Soldiers lost: %(soldiers)s."),
    "attack_lost": N_("Your attack on %(other)s failed. Soldiers lost: %(soldiers)s."),
    "defended": N_("You beat off %(other)s. Soldiers lost: %(soldiers)s. Fortifications lost: %(walls)s."),
    "defeated": N_("%(other)s conquered your realm. Attackers: %(attackers)s."),
}


def name(thing: str) -> str:
    return str(gettext(NAMES[thing]))


def player(login: str | None) -> str | None:
    return str(gettext("Deleted account")) if login == NOBODY else login


def when(calendar: Calendar, day: int) -> str:
    start = calendar.start(day)
    return str(format_date(start.date())) + (f", {start:%H:%M %Z}" if calendar.fast else "")


def report(message: Message) -> str:
    recruits = message.soldiers if message.kind == "balance" else 0
    text: str = gettext(
        REPORTS[message.kind],
        goods=_changes(message.goods, recruits),
        wanted=_changes(message.wanted),
        building=name(message.building) if message.building else "",
        other=player(message.other),
        attackers=message.attackers,
        soldiers=message.soldiers,
        walls=message.fortifications,
    )
    return text


def _changes(goods: Goods, soldiers: int = 0) -> str:
    changes = [*goods.items(), ("soldiers", soldiers)]
    return ", ".join(f"{number:+} {name(thing)}" for thing, number in changes if number) or "±0"
