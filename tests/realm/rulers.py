"""Players whose realms are put into a chosen state."""

from msgspec.structs import replace

from game.realm import documents

API = "/api/realm"


def arrange(hall, player, **fields):
    document = documents.document(player.uid)
    hall.store.transact(lambda tx: tx.put(document, replace(tx.get(document), **fields)))


def offered(player):
    realm = player.do(API + "/offer", give="wood", give_amount=2, want="food", want_amount="3")
    return {"offer": realm["offers"][-1]["id"]}
