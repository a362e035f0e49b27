/** Fits the table into the page and has it drawn: once after a change, and every frame while things move. */
Bande.stage = (function () {
  "use strict";

  var UPRIGHT_PHONE = "(pointer: coarse) and (orientation: portrait)";
  var reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

  function isTurned() {
    return matchMedia(UPRIGHT_PHONE).matches;
  }

  /** @type {(status: PoolStatus, shot: SceneShot | null, aim: Aim, rival: PoolCue | null) => SceneFrame} */
  function frame(status, shot, aim, rival) {
    var shooter = Bande.groups.shooter(status), aiming = aim.status && !aim.carrying;
    var cue = aiming ? aim.stroke : rival && !rival.held ? rival : null;
    var inHand = rival ? rival.held : aim.status && status.ball_in_hand && !aim.stroke.power;
    var ghost = rival ? rival.held : aim.ghost;
    var calling = status.rules === "standard" && status.phase === "aim" && !shot;
    var discipline = Bande.discipline(status), required = (shooter || status).eight_pocket;
    return {
      balls: status.balls,
      shot: shot,
      cue: cue && {
        dx: cue.dx, dy: cue.dy, power: cue.power, elevation: aiming ? aim.stroke.elevation : 0, faint: !aiming,
        cue: status.cue_ball
      },
      cueDesign: status.cues && status.turn !== null && status.turn !== status.you ? status.cues[status.turn] : "",
      marked: discipline.marks && status.phase === "aim" && !aim.pushOut && !shot ? discipline.targets(status)[0] : null,
      cushions: shot && discipline.run ? discipline.run(shot, status).cushions : [],
      guide: aiming && status.guide !== "none" ? Bande.guide.line(status, aim.stroke, aim.pushOut) : null,
      hand: inHand ? { ghost: ghost, legal: !aim.problem, behindLine: status.behind_line } : null,
      eightPocket: calling ? (rival || aim).pocket : required === undefined ? null : required,
      route: status.phase === "rolling" ? null : status.route,
      calm: reducedMotion.matches
    };
  }

  /** @param {Scene} scene @param {number[]} largest */
  function fit(scene, largest) {
    var room = Bande.dom.byId("room"), stage = Bande.dom.byId("stage"), canvas = Bande.dom.byId("table");
    var turned = isTurned();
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
    var followRival = Bande.rival.create();

    function draw() {
      var shot = flow.advance(), view = flow.view();
      requested = false;
      if (!view) return;
      var status = view.status;
      var shape = [status.display, status.equipment, innerWidth, innerHeight, devicePixelRatio].join();
      scene.setLook(status);
      if (shape !== fitted) fit(scene, status.display);
      fitted = shape;
      var rival = followRival(view, reducedMotion.matches);
      var picture = frame(status, shot, aim, rival && rival.cue);
      scene.draw(picture);
      Bande.shotSounds.follow(shot);
      // No pot counts in a push out, and no hit is a foul.
      showChance(status, aim.stroke, aim.pushOut ? Bande.amend(picture, { guide: null }) : picture);
      if (shot ? !shot.still : rival && rival.moving) request();
    }

    function request() {
      if (!requested) requestAnimationFrame(draw);
      requested = true;
    }

    return request;
  }

  return { isTurned: isTurned, create: create };
})();
