/** The VIP's chance of potting, on a tag beside the ghost ball. */
Bande.calculator = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make;
  /** Where the tag may lie, in steps from the ghost ball. */
  var SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];

  /** What the tag should not hide. @param {PoolStatus} status @param {AimPreview} line */
  function sights(status, line) {
    var points = /** @type {Point[]} */ (status.balls.filter(Boolean));
    Bande.equipment.tableOf(status).pockets.forEach(function (pocket) {
      points.push(pocket.hole);
    });
    [line.approach, line.cueRebound, line.targetPath].forEach(function (path) {
      path.slice(1).forEach(function (to, i) {
        var step = status.diameter / Bande.pen.distance(path[i], to);
        for (var share = 1; share > 0; share -= step) points.push(Bande.pen.between(path[i], to, share));
      });
    });
    return points;
  }

  /** @param {Scene} scene */
  function create(scene) {
    var stage = Bande.dom.byId("stage"), tag = stage.appendChild(make("p", "chance"));
    var asked = "", last = 0;
    tag.id = "chance";
    tag.hidden = true;

    /** @param {PotChance | null} chance */
    function write(chance) {
      tag.hidden = !chance;
      if (!chance) return;
      tag.classList.toggle("likely", chance.percent >= 50);
      Bande.dom.fill(tag, [make("b", "", [t("{percent} %", { percent: chance.percent })]), {
        direct: t("Direct"), rail: t("Off a rail"), combination: t("Combo"),
        foul: t("Foul"), none: t("No pot")
      }[chance.route]]);
    }

    /** Keeps to its side until another hides less. @param {PoolStatus} status @param {AimPreview} line */
    function place(status, line) {
      var frame = stage.getBoundingClientRect(), ghost = scene.toClient(line.ghost);
      var radius = scene.toClientLength(status.diameter / 2);
      var across = tag.offsetWidth / 2, down = tag.offsetHeight / 2, least = Infinity, best = ghost;
      var points = sights(status, line).map(scene.toClient), first = last;
      for (var i = -1; i < 3 * SIDES.length && least; i++) {
        var index = i < 0 ? first : i, side = SIDES[index % SIDES.length];
        var gap = radius * (2 + 2.5 * Math.floor(index / SIDES.length));
        var x = ghost[0] + side[0] * (across + gap), y = ghost[1] + side[1] * (down + gap);
        x = Math.max(frame.left + across, Math.min(frame.right - across, x));
        y = Math.max(frame.top + down, Math.min(frame.bottom - down, y));
        var hidden = points.filter(covered).length;
        if (hidden >= least) continue;
        least = hidden;
        best = [x, y];
        // A far spot is given up as soon as a near one is free.
        last = index % SIDES.length;
      }
      tag.style.left = Math.round(best[0] - across - frame.left) + "px";
      tag.style.top = Math.round(best[1] - down - frame.top) + "px";

      /** @param {Point} point */
      function covered(point) {
        return Math.abs(point[0] - x) < across + radius && Math.abs(point[1] - y) < down + radius;
      }
    }

    /** @param {PoolStatus} status @param {Stroke} stroke @param {SceneFrame} picture */
    return function (status, stroke, picture) {
      var seat = Bande.groups.shooter(status), guide = picture.guide;
      if (!guide || !seat || !seat.calculator) {
        asked = "";
        return write(null);
      }
      var goal = {
        targets: Bande.groups.targets(status),
        eightPocket: picture.eightPocket,
        othersMayDrop: status.rules === "standard",
        anyCounts: status.discipline === "nineball"
      };
      var question = JSON.stringify([status.balls, stroke, goal]);
      if (question !== asked) {
        var equipment = Bande.equipment.of(status), trial = Bande.amend(stroke, { power: stroke.power || equipment.usualPower });
        write(Bande.chance.estimate(status.balls, trial, equipment, goal));
      }
      asked = question;
      if (!tag.hidden) place(status, guide.preview);
    };
  }

  return { create: create };
})();
