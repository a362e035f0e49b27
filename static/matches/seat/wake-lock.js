/** Keeps the screen on during a game, since a phone that sleeps stops the page. */
Bande.wakeLock = (function () {
  "use strict";

  /** @type {WakeLockSentinel | null} */
  var lock = null;
  var wanted = false, asking = false;

  function update() {
    var held = lock && !lock.released;
    if (lock && held && !wanted) lock.release();
    if (!wanted || held || asking || document.hidden || !navigator.wakeLock) return;
    asking = true;
    navigator.wakeLock.request("screen").then(function (granted) {
      asking = false;
      lock = granted;
      if (!wanted) update();
    }, function () {
      asking = false; // As when the battery is low.
    });
  }

  /** @param {boolean} playing */
  function keep(playing) {
    if (playing === wanted) return;
    wanted = playing;
    update();
  }

  // The browser takes the lock from a hidden page, and Safari grants it only after a touch.
  document.addEventListener("visibilitychange", update);
  document.addEventListener("pointerup", update);

  return { keep: keep };
})();
