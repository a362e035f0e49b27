/** The replay's buttons, its slider and its keys. */
Bande.transport = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;
  var SPEEDS = [0.5, 1, 2, 4];
  /** @type {Record<string, string>} */
  var KEYS = {
    " ": "play", k: "play", ArrowUp: "faster", "+": "faster", ArrowDown: "slower", "-": "slower",
    p: "earlier-turn", n: "later-turn", b: "better"
  };

  /** @param {Reel} reel @param {GameReview} review @param {number} count Of shots. */
  function attach(reel, review, count) {
    var slider = /** @type {HTMLInputElement} */ (byId("shots"));

    /** @param {number} by */
    function shiftSpeed(by) {
      reel.setSpeed(SPEEDS[SPEEDS.indexOf(reel.speed) + by] || reel.speed);
    }

    /** Past the last turning point comes the first again. @param {1 | -1} way */
    function toTurningPoint(way) {
      var all = way > 0 ? review.turning() : review.turning().reverse(), ahead = all.filter(function (index) {
        return (index - reel.index) * way > 0;
      });
      if (all.length) {
        reel.play(false);
        return reel.seek(ahead.concat(all)[0]);
      }
      Bande.dom.toast(review.state === "complete" ? t("No single shot turned this game.") :
        t("The turning points are known once every shot is rated."));
    }

    Bande.replayControls.attach({
      first: function () { reel.seek(0); },
      back: reel.back,
      play: function () { reel.play(!reel.playing); },
      forward: function () { reel.seek(reel.index + 1); },
      last: function () { reel.seek(count); },
      "earlier-turn": function () { toTurningPoint(-1); },
      "later-turn": function () { toTurningPoint(1); },
      better: reel.watch,
      speed: function () { shiftSpeed(reel.speed === SPEEDS[3] ? -3 : 1); },
      faster: function () { shiftSpeed(1); },
      slower: function () { shiftSpeed(-1); }
    }, KEYS);
    slider.addEventListener("input", function () {
      reel.seek(Number(slider.value));
    });

    var shown = "";
    return function () {
      var state = [reel.index, reel.playing, reel.speed].join(), play = byId("play");
      if (state === shown) return;
      shown = state;
      slider.value = String(reel.index);
      slider.setAttribute("aria-valuetext", Bande.commentary.place(reel.index, count));
      play.classList.toggle("playing", reel.playing);
      play.title = reel.playing ? t("Pause") : t("Play");
      play.setAttribute("aria-label", play.title);
      Bande.dom.text("pace", (reel.speed < 1 ? "½" : reel.speed) + "×");
    };
  }

  return { attach: attach };
})();
