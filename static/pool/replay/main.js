/** Starts the replay of a finished game. */
(function () {
  "use strict";

  /** @type {{table: PoolStatus, record: GameRecord, name: string}} */
  var page = Bande.page.settings.page;
  var record = page.record, table = Bande.amend(page.table, { name: page.name });
  var reel = Bande.reel.create(table, record);

  Bande.room.start(reel.source, function () {
    var shows = [Bande.commentary.attach(table, record, reel)];
    if (record.shots.length) {
      shows.push(Bande.transport.attach(reel, record.shots.length), Bande.replayAddress.attach(reel));
    }
    return function () {
      shows.forEach(function (show) {
        show();
      });
    };
  }, function (view) {
    return Bande.commentary.caption(record, reel, view.status);
  });
  reel.seek(Bande.replayAddress.asked());
})();
