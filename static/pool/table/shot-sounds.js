/** Makes the shot on the screen audible. */
Bande.shotSounds = (function () {
  "use strict";

  /** A longer step from one frame to the next is a jump, and what it skips stays silent. */
  var JUMP_SECONDS = 0.3;
  var FRAME_SECONDS = 1 / 60;
  /** A break has dozens of impacts in one frame; the ear hears only the loudest. */
  var MOST_AT_ONCE = 4;

  var voice = Bande.sound.voice;
  var strike = voice([[820, 0.009, 0.4, 0, 0.5], [1500, 0.005, 0.25, 0, 1], [240, 0.02, 0.25]]);
  var voices = {
    ball: voice([[2900, 0.004, 0.4, 0, 0.8], [4300, 0.003, 0.2, 0, 1.2], [1750, 0.006, 0.15, 0, 0.4],
      [2600, 0.035, 0.025, 0, 1.4]]),
    cushion: voice([[115, 0.035, 0.3], [230, 0.02, 0.2, 0, 0.25], [520, 0.009, 0.12, 0, 0.5]]),
    // The pocket's back, the drop, a knock on the balls below, and the roll down the gutter.
    pocket: voice([[170, 0.04, 0.35, 0, 0.15], [620, 0.012, 0.25, 0, 0.5], [130, 0.05, 0.35, 0.13, 0.15],
      [760, 0.01, 0.2, 0.13, 0.6], [2300, 0.004, 0.15, 0.26, 0.8], [210, 0.13, 0.07, 0.2, 0.2]])
  };

  /** @type {Playback | null} */
  var playback = null;
  var heardUntil = 0;

  /** Soft touches are lifted, as the ear expects. @param {number} strength */
  function force(strength) {
    return Math.pow(Math.min(1, strength), 0.6);
  }

  /** Call it once for every frame drawn. @param {SceneShot | null} shot */
  function follow(shot) {
    if (!shot) return void (playback = null);
    var to = shot.time, from = shot.playback === playback ? heardUntil : Math.min(to, 0);
    playback = shot.playback;
    heardUntil = to;
    if (to - from > JUMP_SECONDS) return;
    if (from <= 0 && to > 0) strike(force(shot.stroke.power));
    playback.impacts.filter(function (impact) {
      return impact.time >= from && impact.time < to;
    }).sort(function (a, b) {
      return b.strength - a.strength;
    }).forEach(function (impact, rank) {
      var drops = impact.kind === "pocket", loudness = force(impact.strength);
      if (rank >= MOST_AT_ONCE && !drops) return;
      var delay = (impact.time - from) / (to - from) * FRAME_SECONDS;
      voices[impact.kind](drops ? 0.55 + 0.45 * loudness : loudness / (1 + rank / 2), delay);
    });
  }

  return { follow: follow };
})();
