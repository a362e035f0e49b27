from game.store import Document
from game.store.series.logbook import Logbook


def test_a_logbook_keeps_only_its_newest_entries(hall):
    logbook = Logbook(Document("numbers.json", tuple[int, ...]), keeps=3)
    hall.store.transact(lambda tx: [logbook.add(tx, number) for number in range(5)])
    assert logbook.entries(hall.store) == (4, 3, 2)
