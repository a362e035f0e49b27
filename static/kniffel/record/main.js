/** Shows a game that was finished, or the cards as they stood when someone left it. */
(function () {
  "use strict";

  /** @type {{complete: boolean, seats: KniffelSeat[], winners: number[], unfinished_by: number | null}} */
  var record = Bande.page.settings.page.record;

  if (record.unfinished_by === null) {
    Bande.dom.text("verdict", Bande.kniffelNames.verdict(record, null));
  } else {
    var who = { name: Bande.kniffelNames.name(record.seats, record.unfinished_by) };
    Bande.dom.text("unfinished", Bande.page.t("The cards as they stood when {name} left. They count for nothing.", who));
  }
  Bande.kniffelSheet.show({ seats: record.seats, complete: record.complete, winners: record.winners, you: null, turn: null });
})();
