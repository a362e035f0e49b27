/** Fits the table into the page and has it drawn: once after a change, and every frame during a shot. */
Bande.stage = (function () {
  "use strict";

  /** The aim line's power while the real one would only cut it short. */
  var GUIDE_POWER = 0.7;
  var UPRIGHT_PHONE = "(pointer: coarse) and (orientation: portrait)";

  /** @param {PoolStatus} status @param {Stroke} stroke */
  function guide(status, stroke) {
    var spinning = stroke.power && (stroke.spin_x || stroke.spin_y);
    var power = spinning ? stroke.power : Math.max(stroke.power, GUIDE_POWER);
    var trial = Bande.roll.amend(stroke, { power: power });
    var preview = Bande.aim.preview(status.balls, trial, status.diameter);
    var legal = preview.target === null || Bande.groups.targets(status).indexOf(preview.target) >= 0;
    return { preview: preview, legalTarget: legal };
  }

  /** @type {(status: PoolStatus, shot: SceneShot | null, aim: Aim) => SceneFrame} */
  function frame(status, shot, aim) {
    var stroke = aim.stroke, shooter = Bande.groups.shooter(status);
    var aiming = aim.status && !aim.carrying;
    var inHand = aim.status && status.ball_in_hand && !stroke.power;
    return {
      balls: status.balls,
      shot: shot,
      cue: aiming ? { dx: stroke.dx, dy: stroke.dy, power: stroke.power, faint: false } : null,
      guide: aiming ? guide(status, stroke) : null,
      hand: inHand ? { ghost: aim.ghost, legal: !aim.problem, behindLine: status.behind_line } : null,
      eightPocket: shooter && shooter.eight_pocket
    };
  }

  /** @param {Scene} scene @param {number[]} largest */
  function fit(scene, largest) {
    var room = Bande.dom.byId("room"), stage = Bande.dom.byId("stage"), canvas = Bande.dom.byId("table");
    var turned = matchMedia(UPRIGHT_PHONE).matches;
    room.style.maxWidth = room.style.maxHeight = "";
    var width = stage.clientWidth, height = stage.clientHeight;
    scene.fit(Math.min(width, largest[turned ? 1 : 0]), Math.min(height, largest[turned ? 0 : 1]), turned);
    // The bars close in on the table, as far as the style sheet lets them.
    var spare = [width - canvas.offsetWidth, height - canvas.offsetHeight];
    room.style.maxWidth = room.offsetWidth - spare[0] + "px";
    room.style.maxHeight = room.offsetHeight - spare[1] + "px";
  }

  /** @param {Scene} scene @param {TableFlow} flow @param {Aim} aim @returns {() => void} Asks for a frame. */
  function create(scene, flow, aim) {
    var requested = false, fitted = "", showChance = Bande.calculator.create(scene);

    function draw() {
      var shot = flow.advance(), view = flow.view();
      requested = false;
      if (!view) return;
      var status = view.status;
      var shape = [status.display, innerWidth, innerHeight, devicePixelRatio].join();
      if (shape !== fitted) fit(scene, status.display);
      fitted = shape;
      scene.setLook(status);
      var picture = frame(status, shot, aim);
      scene.draw(picture);
      showChance(status, aim.stroke, picture.guide);
      if (shot) request();
    }

    function request() {
      if (!requested) requestAnimationFrame(draw);
      requested = true;
    }

    return request;
  }

  return { create: create };
})();
