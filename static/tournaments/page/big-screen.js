/** The view for a club's screen: the bracket or table alone, as large as it fits. The address keeps it through a reload. */
Bande.bigScreen = (function () {
  "use strict";

  var HASH = "#screen";
  /** Sizes of type in pixels. Under `GOOD`, a bracket leaves out the rounds that are over or far ahead. */
  var LEAST = 12, GOOD = 20, MOST = 44;
  /** Nobody could read the whole bracket of more players, so it is not tried. */
  var MOST_IN_FULL = 32;

  var dom = Bande.dom, stage = dom.byId("stage");
  var isBrief = false, measured = "";

  function isOn() {
    return location.hash === HASH;
  }

  /** @param {number} size */
  function fits(size) {
    stage.style.fontSize = size + "px";
    return stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth;
  }

  /** @param {boolean} abreast Whether two brackets stand side by side. */
  function largest(abreast) {
    stage.classList.toggle("abreast", abreast);
    if (!fits(LEAST)) return LEAST;
    for (var low = LEAST, high = MOST; low < high;) {
      var middle = Math.ceil((low + high) / 2);
      if (fits(middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  function scale() {
    var beside = dom.byId("losers").hidden ? 0 : largest(true), stacked = largest(false), size = Math.max(beside, stacked);
    stage.classList.toggle("abreast", beside > stacked);
    stage.style.fontSize = size + "px";
    return size;
  }

  /** What the size of the type depends on. Finding it takes many layouts, so most results leave it alone. */
  function measures() {
    return [].map.call(stage.querySelectorAll(".panel"), function (/** @type {HTMLElement} */ panel) {
      return [panel.offsetWidth, panel.offsetHeight];
    }).concat(stage.offsetWidth, stage.offsetHeight, Bande.tournament.status().round).join();
  }

  /** @param {(brief: boolean) => void} draw */
  function fit(draw) {
    /** @param {boolean} brief */
    function attempt(brief) {
      draw((isBrief = brief));
      return scale();
    }

    document.body.classList.toggle("big", isOn());
    dom.attribute("big", "aria-pressed", String(isOn()));
    if (!isOn()) {
      stage.removeAttribute("style");
      measured = "";
      return draw(false);
    }
    if (measured) draw(isBrief);
    if (measured && measures() === measured) return;
    var left = stage.scrollLeft, top = stage.scrollTop;
    var whole = Bande.tournament.status().entrants.length > MOST_IN_FULL ? 0 : attempt(false);
    if (whole < GOOD && attempt(true) <= whole) attempt(false);
    measured = measures();
    stage.scrollTo(left, top);
  }

  /** @param {() => void} redraw */
  function attach(redraw) {
    /** @param {boolean} on */
    function turn(on) {
      history.replaceState(history.state, "", location.pathname + location.search + (on ? HASH : ""));
      // Where the browser refuses, the view fills the window.
      if (on && document.fullscreenEnabled) document.documentElement.requestFullscreen().then(null, Boolean);
      if (!on && document.fullscreenElement) document.exitFullscreen();
      redraw();
    }

    dom.byId("big").onclick = function () {
      turn(!isOn());
    };
    document.addEventListener("fullscreenchange", function () {
      if (!document.fullscreenElement && isOn()) turn(false);
    });
    addEventListener("keydown", function (event) {
      if (event.key === "Escape" && isOn() && !document.querySelector("dialog[open]")) turn(false);
    });
    addEventListener("hashchange", redraw);
    addEventListener("resize", function () {
      if (isOn()) redraw();
    });
  }

  return { isOn: isOn, fit: fit, attach: attach };
})();
