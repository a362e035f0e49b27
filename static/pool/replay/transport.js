/** The replay's buttons, its slider and its keys. */
Bande.transport = (function () {
  "use strict";

  var t = Bande.page.t, byId = Bande.dom.byId;
  var SPEEDS = [0.5, 1, 2, 4];
  /** @type {Record<string, string>} */
  var KEYS = { " ": "play", k: "play", ArrowUp: "faster", "+": "faster", ArrowDown: "slower", "-": "slower" };

  /** @param {Reel} reel @param {number} count Of shots. */
  function attach(reel, count) {
    var slider = /** @type {HTMLInputElement} */ (byId("shots"));

    /** @param {number} by */
    function shiftSpeed(by) {
      reel.setSpeed(SPEEDS[SPEEDS.indexOf(reel.speed) + by] || reel.speed);
    }

    Bande.replayControls.attach({
      first: function () { reel.seek(0); },
      back: reel.back,
      play: function () { reel.play(!reel.playing); },
      forward: function () { reel.seek(reel.index + 1); },
      last: function () { reel.seek(count); },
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
      slider.style.setProperty("--share", String(reel.index / count));
      slider.setAttribute("aria-valuetext", Bande.commentary.place(reel.index, count));
      play.classList.toggle("playing", reel.playing);
      play.title = reel.playing ? t("Pause") : t("Play");
      play.setAttribute("aria-label", play.title);
      Bande.dom.text("pace", (reel.speed < 1 ? "½" : reel.speed) + "×");
    };
  }

  return { attach: attach };
})();
