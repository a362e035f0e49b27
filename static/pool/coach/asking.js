/** Puts a question to the coach, and again, ever more slowly: a few times if the hall is busy, and until it can be reached. */
Bande.askCoach = (function () {
  "use strict";

  var MOST_TRIES = 5;

  /**
   * @param {string} path @param {object | null} body
   * @param {() => boolean} isWanted Once it is false, nothing more is sent.
   * @param {(reply: any) => void} done Gets the reply or the refusal, or null if the question was dropped.
   */
  return function (path, body, isWanted, done) {
    /** @param {object | null} reply */
    function finish(reply) {
      Bande.dom.show("reconnecting", false);
      done(reply);
    }

    /** @param {number} tries */
    function ask(tries) {
      if (!isWanted()) return finish(null);
      Bande.link.request(path, body, function (reply, pauseMs) {
        var isOffline = reply.error === "offline";
        Bande.dom.show("reconnecting", isOffline);
        if (!pauseMs || (tries >= MOST_TRIES && !isOffline)) return finish(reply);
        setTimeout(ask, Math.max(pauseMs, Math.min(tries, MOST_TRIES) * 1000), tries + 1);
      });
    }

    ask(1);
  };
})();
