/** What the card says of a game for two that is over: why, the prize, the rating and the replay. */
Bande.result = (function () {
  "use strict";

  var dom = Bande.dom;

  /** @param {CardResult | null} result Null clears the card. */
  function show(result) {
    var won = result && result.outcome.winner === result.seat ? result.outcome : null;
    dom.mark("card", "won", won);
    dom.show("aftermath", Boolean(result));
    dom.text("card-reason", result ? result.reason : "");
    Bande.celebration.showPrize(won ? won.prize : 0);
    if (!result) return;
    var ratings = result.outcome.ratings;
    dom.text("rating", result.seat < 0 || result.hideRating ? "" : Bande.celebration.rating(ratings, result.seat));
    dom.mark("rating", "up", ratings && ratings[result.seat] > 0);
    dom.show("replay", result.replay !== null);
    if (result.replay) dom.attribute("replay", "href", Bande.page.settings.root + result.replay);
  }

  return { show: show };
})();
