/** Another player's cue, which glides from one piece of news to the next. */
Bande.rival = (function () {
  "use strict";

  /** A little longer than the time between two pieces of news, so that a steady turn does not stutter. */
  var GLIDE_MS = 450;

  /** @type {(from: PoolCue, to: PoolCue, share: number) => PoolCue} */
  function between(from, to, share) {
    var start = Math.atan2(from.dy, from.dx), swing = Math.atan2(to.dy, to.dx) - start;
    var angle = start + share * Math.atan2(Math.sin(swing), Math.cos(swing));
    return Bande.amend(to, {
      dx: Math.cos(angle),
      dy: Math.sin(angle),
      power: from.power + share * (to.power - from.power),
      held: from.held && to.held ? Bande.pen.between(from.held, to.held, share) : to.held
    });
  }

  /** @returns {(view: TableView, calm: boolean) => {cue: PoolCue, moving: boolean} | null} */
  function create() {
    /** @type {{from: PoolCue, to: PoolCue, since: number} | null} */
    var glide = null;

    /** @param {NonNullable<typeof glide>} way */
    function reached(way) {
      var left = 1 - (performance.now() - way.since) / GLIDE_MS, moving = left > 0 && way.from !== way.to;
      return { cue: moving ? between(way.from, way.to, 1 - left * left) : way.to, moving: moving };
    }

    return function (view, calm) {
      var status = view.status, cue = view.live.cue;
      var theirs = status.phase === "aim" && status.turn !== status.you;
      if (!cue || !theirs || cue.shot_id !== status.next_shot) return (glide = null);
      if (!glide || JSON.stringify(cue) !== JSON.stringify(glide.to)) {
        glide = { from: glide && !calm ? reached(glide).cue : cue, to: cue, since: performance.now() };
      }
      return reached(glide);
    };
  }

  return { create: create };
})();
