/** Shows a finished game. */
(function () {
  "use strict";

  /** @type {{complete: boolean, seats: KniffelSeat[], winners: number[]}} */
  var record = Bande.page.settings.page.record;

  Bande.dom.text("verdict", Bande.kniffelNames.verdict(record, null));
  Bande.kniffelSheet.show({ seats: record.seats, complete: record.complete, winners: record.winners, you: null, turn: null });
})();
