/** Puts a question to the coach, and again, ever more slowly, while the hall is busy or out of reach. */
Bande.askCoach = (function () {
  "use strict";

  var MOST_TRIES = 5;

  /**
   * @param {string} path @param {object | null} body
   * @param {() => boolean} isWanted Once it is false, nothing more is sent.
   * @param {(reply: any) => void} done Gets the reply or the refusal, or null if the question was dropped.
   */
  return function (path, body, isWanted, done) {
    /** @param {number} tries */
    function ask(tries) {
      if (!isWanted()) return done(null);
      Bande.link.request(path, body, function (reply, pauseMs) {
        if (pauseMs && tries < MOST_TRIES) setTimeout(ask, Math.max(pauseMs, tries * 1000), tries + 1);
        else done(reply);
      });
    }

    ask(1);
  };
})();
