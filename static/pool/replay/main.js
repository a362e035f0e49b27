/** Starts the replay of a finished game. */
(function () {
  "use strict";

  /** @type {{table: PoolStatus, record: GameRecord, name: string}} */
  var page = Bande.page.settings.page;
  var record = page.record, table = Bande.amend(page.table, { name: page.name });
  var review = Bande.review.create(record, function () {
    reel.refresh();
  });
  var reel = Bande.reel.create(table, record, review);

  Bande.room.start(reel.source, function () {
    var shows = [Bande.commentary.attach(table, record, reel)];
    if (record.shots.length) {
      shows.push(
        Bande.transport.attach(reel, review, record.shots.length), Bande.replayAddress.attach(reel),
        Bande.timeline.attach(reel, review, record.shots.length), Bande.coachCard.attach(table, record, reel, review)
      );
    }
    return function () {
      shows.forEach(function (show) {
        show();
      });
    };
  }, function (view) {
    return Bande.commentary.caption(record, reel, review, view.status);
  });
  reel.seek(Bande.replayAddress.asked());
  // A passer-by is not made a guest, nor the coach set to work, just by looking.
  if (record.shots.length) review.fetch(Bande.page.settings.player !== null);
})();
