/** Replays a finished game. It opens at the first position. */
(function () {
  "use strict";

  /** @type {{record: RoomRecord, account: string | null}} */
  var page = Bande.page.settings.page;
  var record = page.record, sides = Bande.roomSides, dom = Bande.dom;
  var viewer = Bande.roomViewer.attach(record.game, { onMove: Boolean, onChange: Boolean, onGap: Boolean });

  viewer.show({
    round: 1,
    moves: record.moves,
    labels: record.labels,
    positions: record.positions,
    legal: [],
    side: record.players[1].login === page.account ? 1 : 0
  });
  viewer.go(0);
  sides.showPlayers(record.players);
  sides.offerExport(record.export);
  dom.text("terms", Bande.localTime.format(record.at));
  dom.text("headline", Bande.verdict.title(record.players, record, null));
  dom.text("advice", Bande.verdict.isCalledOff(record) ? "" : record.words);
})();
