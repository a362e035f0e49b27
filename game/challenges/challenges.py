"""Challenges as a part of the hall: in its feeds, and through bans, deletions and tidying."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from game.challenges import documents, service
from game.challenges.documents import Challenge
from game.hall.damage import readable
from game.hall.engagements import Offer
from game.hall.hall import Game, Hall
from game.hall.people import accounts
from game.hall.player import is_account
from game.store import Document, StoreError, Transaction

KEPT_SECONDS = 3600


class Challenges(Game):
    name = service.NAME
    has_section = True

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def documents(self) -> dict[str, Any]:
        return {
            "challenges/each/.+": Challenge,
            "challenges/players/.+": documents.Ids,
            "challenges/open": documents.Ids,
        }

    def listing(self) -> list[Offer]:
        return list(readable(self._pending(None), self._offer))

    def offers(self, uid: str) -> list[Offer]:
        return list(readable(self._pending(uid), self._offer)) if is_account(uid) else []

    def player_keys(self, uid: str) -> Iterable[str]:
        return (documents.list_of(uid).key,) if is_account(uid) else ()

    def dismiss(self, tx: Transaction, uid: str) -> None:
        for challenge in documents.listed(tx, uid):
            documents.remove(tx, challenge)

    def part(self, tx: Transaction, uid: str, other: str) -> None:
        for challenge in documents.listed(tx, uid):
            if other in (challenge.sender, challenge.to):
                documents.remove(tx, challenge)

    def export(self, uid: str) -> dict[str, object]:
        return {"pending": self.offers(uid)}

    def tidy(self) -> None:
        for key in self._hall.store.keys(documents.FOLDER):
            self._hall.store.transact(
                partial(self._remove_if_over, key.rpartition("/")[2].removesuffix(".json"))
            )

    def _pending(self, uid: str | None) -> list[Challenge]:
        store, pending = self._hall.store, []
        for challenge in documents.listed(store, uid):
            if service.has_lapsed(self._hall, challenge):
                with suppress(StoreError):  # It is left out all the same.
                    store.transact(partial(self._remove_if_over, challenge.id))
            else:
                pending.append(challenge)
        return pending

    def _remove_if_over(self, challenge_id: str, tx: Transaction) -> None:
        challenge = documents.find(tx, challenge_id)
        if challenge is None or (challenge.begun and self._hall.clock() - challenge.at > KEPT_SECONDS):
            tx.delete(Document(documents.document(challenge_id).key, bytes))
        elif not challenge.begun and service.has_lapsed(self._hall, challenge):
            documents.remove(tx, challenge)

    def _offer(self, challenge: Challenge) -> Offer:
        sender, to = (
            uid and accounts.load(self._hall.store, uid).login for uid in (challenge.sender, challenge.to)
        )
        terms = challenge.terms
        return Offer(
            id=challenge.id,
            sender=sender or "",
            to=to,
            game=terms["game"],
            stake=challenge.stake,
            terms=terms,
        )
