/** The game under its slider: a bar for each shot, as high as its chance, and a flag on those that turned it. */
Bande.timeline = (function () {
  "use strict";

  /** @param {Reel} reel @param {GameReview} review @param {number} count Of shots. */
  function attach(reel, review, count) {
    var dom = Bande.dom, bars = dom.byId("bars");
    bars.style.setProperty("--count", String(count));

    /** @param {RatedShot | undefined} rated */
    function bar(rated) {
      var element = dom.make("i", !rated ? "" : rated.turning ? "turning" : rated.made ? "made" : "missed");
      if (rated) element.style.setProperty("--chance", String(rated.chance));
      return element;
    }

    return function () {
      var turning = review.turning();
      dom.rebuild("bars", [review.shots.length, turning], function () {
        var all = [];
        for (var index = 0; index < count; index++) all.push(bar(review.shots[index]));
        return all;
      });
      bars.style.setProperty("--index", String(reel.index));
      dom.mark("earlier-turn", "live", turning.length);
      dom.mark("later-turn", "live", turning.length);
    };
  }

  return { attach: attach };
})();
