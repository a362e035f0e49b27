"""Every kind of push document, for a hall that has no stand-in. No message can leave for this address."""

from game.hall.people import sessions
from game.hall.people.push import documents, keys
from game.hall.people.push.documents import Subscription

NOWHERE = "https://push.invalid/1"


def leave_unsent(hall, player):
    subscription = Subscription(
        endpoint=NOWHERE,
        p256dh=keys.public_key(hall),
        auth="A" * 22,
        language="de",
        host="localhost",
        session=sessions.document(player.session_id).key,
        since=hall.clock(),
    )

    def store(tx):
        tx.put(documents.browsers(player.uid), (subscription,))
        tx.put(documents.due(player.uid), (1,))

    hall.store.transact(store)
