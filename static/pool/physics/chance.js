/** The chance that a stroke pots a legal ball without a foul, in a hand that is slightly unsteady. */
Bande.chance = (function () {
  "use strict";

  /** The standard deviation of the aim, which errs normally. */
  var ERROR_DEGREES = 0.25;
  /** Slices of the error's distribution, as shares of it. */
  var COARSE = 1 / 8, USUAL = 1 / 16, FINE = 1 / 128;
  /** Past this many events only the coarse slices are tried. A clock would make the number flicker. */
  var CLASSIC_BUDGET = 1000, CLUB_BUDGET = 1600;

  /**
   * The stroke as it errs at this quantile, by Tukey's lambda approximation, short of the far tails.
   * @type {(stroke: Stroke, quantile: number) => Stroke}
   */
  function erring(stroke, quantile) {
    var q = 0.005 + 0.99 * quantile;
    var angle = 4.91 * (Math.pow(q, 0.14) - Math.pow(1 - q, 0.14)) * ERROR_DEGREES * Math.PI / 180;
    var cos = Math.cos(angle), sin = Math.sin(angle), turned = Object.create(stroke);
    turned.dx = stroke.dx * cos - stroke.dy * sin;
    turned.dy = stroke.dy * cos + stroke.dx * sin;
    return turned;
  }

  /**
   * How the first of the targets to drop got there.
   * @type {(playback: Playback, diameter: number, targets: number[]) => PotRoute}
   */
  function route(playback, diameter, targets) {
    var pot = playback.result.pocketed.filter(function (each) { return targets.indexOf(each[0]) >= 0; })[0];
    if (!pot) return "combination";
    var path = playback.paths[pot[0]], end = path[path.length - 1].at;
    if (pot[0] !== playback.result.first_hit) return "combination";
    var banked = playback.impacts.some(function (impact, index) {
      if (impact.kind !== "cushion") return false;
      var place = impact.ball === pot[0] && playback.at(impact.time)[pot[0]];
      // A brush with the cushion beside the pocket is no bank.
      return !index || (place && !Bande.geometry.closerThan(place, end, 4 * diameter));
    });
    return banked ? "rail" : "direct";
  }

  /**
   * Null unless the stroke as aimed hits one of the targets first.
   * @type {(balls: Balls, stroke: Stroke, equipment: Equipment, goal: PotGoal) => PotChance | null}
   */
  function estimate(balls, stroke, equipment, goal) {
    var budget = equipment.isClub ? CLUB_BUDGET : CLASSIC_BUDGET, events = 0, share = 0, nearestPot = Infinity;

    /** @param {number | null} ball */
    function legal(ball) {
      return ball !== null && goal.targets.indexOf(ball) >= 0;
    }

    /** @param {number} ball @param {number | null} pocket */
    function mayDrop(ball, pocket) {
      if (goal.anyCounts) return ball > 0;
      if (ball === 8) return legal(8) && (goal.eightPocket === null || pocket === goal.eightPocket);
      return legal(ball) || (ball > 0 && goal.othersMayDrop);
    }

    /** Plays only until the verdict is certain. @param {number} quantile */
    function attempt(quantile) {
      var shot = equipment.begin(balls, erring(stroke, quantile));
      var hit = false, pots = 0, seen = 0;
      while (shot.advance()) {
        events++;
        var impact = shot.impacts[seen];
        if (!impact) continue;
        seen++;
        if (impact.kind === "ball" && !hit) {
          hit = legal(impact.other);
          if (!hit) break;
        } else if (impact.kind === "pocket") {
          if (!mayDrop(impact.ball, impact.other)) return { at: quantile, hit: hit, foul: true, pots: 0 };
          if (goal.anyCounts || legal(impact.ball)) pots = 1;
        }
      }
      if (pots && Math.abs(quantile - 0.5) < Math.abs(nearestPot - 0.5)) nearestPot = quantile;
      return { at: quantile, hit: hit, foul: false, pots: pots };
    }

    var aimed = attempt(0.5);
    if (!aimed.hit) return null;
    // Halves the slices, widest first, and goes on halving those in which a pot turns into a miss.
    var slices = [[attempt(0), aimed], [aimed, attempt(1)]];
    for (var i = 0; i < slices.length; i++) {
      var low = slices[i][0], high = slices[i][1], width = high.at - low.at;
      if (width > (events > budget ? COARSE : low.pots === high.pots ? USUAL : FINE)) {
        var middle = attempt(low.at + width / 2);
        slices.push([low, middle], [middle, high]);
      } else {
        share += width * (low.pots + high.pots) / 2;
      }
    }
    var percent = Math.round(100 * share);
    if (aimed.foul && percent < 50) return { percent: percent, route: "foul" };
    var potting = percent && equipment.play(balls, erring(stroke, nearestPot));
    return { percent: percent, route: potting ? route(potting, equipment.table.diameter, goal.targets) : "none" };
  }

  return { estimate: estimate };
})();
