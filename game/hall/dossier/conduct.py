"""Moderation's parts of a dossier. Others' reports stay out: their time and chat would say who made them."""

from collections.abc import Iterator

from game.hall.dossier.reading import Search
from game.hall.people import renaming, reports
from game.hall.player import is_account


def own_reports(search: Search) -> Iterator[object]:
    for one in reports.ids(search.hall.store):
        with search.despite_damage():
            if one.by == search.uid and (report := search.get(reports.document(one))):
                yield {
                    "at": report.at,
                    "about": search.name_of(one.about) if is_account(one.about) else report.name,
                    "reason": report.reason,
                    "note": report.note,
                    "chat": [
                        {"at": said.at, "text": said.text, "phrase": said.phrase}
                        for said in report.chat
                        if said.uid == search.uid
                    ],
                }


def former_names(search: Search) -> list[str]:
    return renaming.former_logins(search.hall.store, search.uid)
