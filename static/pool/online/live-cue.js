/** Lets the others see the viewer's cue move. */
Bande.liveCue = (function () {
  "use strict";

  var GAP_MS = 400;

  /** @type {(aim: Aim, link: ServerLink) => Presenter} */
  function attach(aim, link) {
    var told = "", resting = false;

    function tell() {
      resting = false;
      if (!aim.status) return;
      /** @type {PoolCue} */
      var cue = {
        shot_id: aim.status.next_shot,
        dx: aim.stroke.dx,
        dy: aim.stroke.dy,
        power: aim.stroke.power,
        held: aim.carrying ? aim.ghost : null,
        pocket: aim.pocket
      };
      if (JSON.stringify(cue) === told) return;
      told = JSON.stringify(cue);
      link.tell("aim", cue);
      resting = true;
      setTimeout(tell, GAP_MS);
    }

    return function (view) {
      if (!resting && (view.status.kind !== "computer" || view.live.spectators)) tell();
    };
  }

  return { attach: attach };
})();
