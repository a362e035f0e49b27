/** When a link polls, and whether it asks for news or for the full status. */
Bande.polling = (function () {
  "use strict";

  var POLL_MS = 1200;
  var LIVELY_POLL_MS = 250;
  /** Polls that begin further apart mean that the device has slept, or that its clock has been set. */
  var SLEPT_MS = 5000;
  /** A hall that is short of time is not asked for more. */
  var OVERLOADS = ["busy", "too_many"];

  /** @param {PollingOptions} line */
  function start(line) {
    /** The clocks may have been corrected without a new version, or have stood still on this device. */
    var doubtful = false;
    var running = true, reached = true, lastLive = "null", lastDate = Date.now(), timer = 0;
    /** @type {XMLHttpRequest} */
    var request;
    var downtime = NaN, news = "";

    /** @returns {boolean} Whether the hall's clock has stood still, which moves every deadline. */
    function readHints() {
      var hint = request.getResponseHeader("Bande-News"), lost = Number(request.getResponseHeader("Bande-Downtime"));
      if (hint === null) return false;
      // It is rounded, so it may flicker by a second.
      var moved = Math.abs(lost - downtime) > 1, changed = hint !== news;
      if (moved || isNaN(downtime)) downtime = lost;
      news = hint;
      if (moved || changed) line.onHint(hint !== "0");
      return moved;
    }

    function poll() {
      var began = Bande.page.elapsed(), known = line.version();
      var full = known === null || doubtful || Math.abs(Date.now() - lastDate) > SLEPT_MS;
      lastDate = Date.now();
      doubtful = false;
      // A hidden page keeps its seat but holds no connection: over plain HTTP all tabs share six.
      var hold = reached && !document.hidden ? POLL_MS / 1000 : 0;
      request = line.ask(full ? "" : "&since=" + known + "&wait=" + hold, function (reply, pauseMs) {
        reached = !pauseMs;
        line.onReach(reached);
        if (pauseMs && (full || OVERLOADS.indexOf(reply.error) < 0)) doubt();
        if (pauseMs) return resumeIn(pauseMs);
        running = !reply.error;
        if (reply.error) return line.onEnd && line.onEnd(reply);
        var live = JSON.stringify(reply.live || null), gap = live === lastLive || document.hidden ? POLL_MS : LIVELY_POLL_MS;
        lastLive = live;
        if (readHints() && reply.unchanged) doubt();
        resumeIn(reply.unchanged && !doubtful ? began + gap - Bande.page.elapsed() : 0);
        // An action's reply may have overtaken this one. Otherwise any version stands, even a lower one.
        var version = line.version();
        if (!reply.unchanged && (version === known || reply.version > Number(version))) line.onStatus(reply);
        if (line.onLive) line.onLive(reply.live || null);
      });
    }

    function doubt() {
      doubtful = true;
    }

    function pause() {
      running = false;
      clearTimeout(timer);
      request.onloadend = null;
      request.abort();
    }

    /** @param {number} ms */
    function resumeIn(ms) {
      running = true;
      timer = setTimeout(poll, ms);
    }

    /** Asks for the full status at once, since a poll that was under way may hang on a line that is gone. */
    function refresh() {
      doubt();
      if (!running) return;
      pause();
      resumeIn(0);
    }

    ["visibilitychange", "resume"].forEach(function (name) {
      document.addEventListener(name, function () {
        if (document.hidden) doubt();
        else refresh();
      });
    });
    addEventListener("online", refresh);
    poll();
    return { doubt: doubt, pause: pause, resumeIn: resumeIn, refresh: refresh };
  }

  return { start: start };
})();
