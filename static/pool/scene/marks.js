/** What is drawn on the table to help the player. Every function wants the pen in the picture's space. */
Bande.sceneMarks = (function () {
  "use strict";

  var GOLD = [255, 208, 92];
  var SKY = [130, 220, 255];
  var RED = [255, 72, 60];

  /** @param {SceneView} view @param {Rgb} cloth @param {TableGeometry} table */
  function create(view, cloth, table) {
    var chalk = Bande.colour.chalk(cloth);
    var radius = table.diameter / 2;
    // On a small screen lines keep their weight while the table shrinks.
    var weight = Math.max(1.7, (1.35 * window.devicePixelRatio) / view.scale);

    /**
     * Strokes the path with a rim, so that it shows on any cloth.
     * @param {Pen} pen @param {Rgb} rgb @param {number} width
     */
    function line(pen, rgb, width) {
      pen.lineCap = pen.lineJoin = "round";
      Bande.pen.stroke(pen, rgb[0] > 128 ? "rgba(0,0,0,.35)" : "rgba(255,255,255,.35)", (width + 1) * weight);
      Bande.pen.stroke(pen, Bande.colour.lit(rgb, 1, 0.95), width * weight);
    }

    /** A polyline without the part that lies within one radius of its start. @param {Point[]} points */
    function beyondBall(points) {
      for (var index = 1; index < points.length; index++) {
        var far = Bande.pen.distance(points[0], points[index]);
        if (far <= radius) continue;
        var near = Bande.pen.distance(points[0], points[index - 1]);
        var start = Bande.pen.between(points[index - 1], points[index], (radius - near) / (far - near));
        return [start].concat(points.slice(index));
      }
      return [];
    }

    /** @param {Pen} pen @param {Point[]} points @param {Rgb} rgb @param {number} width */
    function path(pen, points, rgb, width) {
      pen.beginPath();
      Bande.pen.trace(pen, points);
      line(pen, rgb, width);
    }

    /** @param {Pen} pen @param {Point} at */
    function forbidden(pen, at) {
      var arm = radius * 0.42;
      Bande.pen.circle(pen, at, radius - weight / 2);
      Bande.pen.flood(pen, "rgba(70,0,0,.6)");
      line(pen, RED, 1.4);
      pen.beginPath();
      [-arm, arm].forEach(function (rise) {
        Bande.pen.trace(pen, [[at[0] - arm, at[1] - rise], [at[0] + arm, at[1] + rise]]);
      });
      line(pen, [255, 255, 255], 1.3);
    }

    /** @param {Pen} pen @param {AimPreview} preview @param {boolean} legal */
    function guide(pen, preview, legal) {
      path(pen, beyondBall(preview.approach.slice().reverse()), chalk, 1);
      if (!legal) return forbidden(pen, preview.ghost);
      path(pen, preview.targetPath, chalk[0] > 128 ? GOLD : chalk, 1.25);
      pen.setLineDash([2.5 * weight, 3.5 * weight]);
      path(pen, beyondBall(preview.cueRebound), chalk, 0.9);
      pen.setLineDash([]);
      Bande.pen.circle(pen, preview.ghost, radius - weight / 2);
      Bande.pen.flood(pen, Bande.colour.lit(chalk, 1, 0.14));
      line(pen, chalk, 1);
    }

    /** @param {Pen} pen @param {Point[]} points @param {Rgb} rgb */
    function arrow(pen, points, rgb) {
      var tip = points[points.length - 1], before = points[points.length - 2];
      if (!before) return;
      var heading = Math.atan2(tip[1] - before[1], tip[0] - before[0]);
      pen.beginPath();
      Bande.pen.trace(pen, points);
      Bande.pen.trace(pen, [-0.5, 0, 0.5].map(function (side) {
        return Bande.pen.along(tip, [Math.cos(heading + side), Math.sin(heading + side)], side && -6 * weight);
      }));
      line(pen, rgb, 1.7);
    }

    /** @param {Pen} pen @param {ShotRoute} shot @param {(at: Point) => Point} pictured */
    function route(pen, shot, pictured) {
      shot.ghosts.forEach(function (at) {
        Bande.pen.circle(pen, pictured(at), radius - weight / 2);
        Bande.pen.flood(pen, Bande.colour.lit(SKY, 1, 0.3));
        line(pen, SKY, 1);
      });
      arrow(pen, shot.cue.map(pictured), SKY);
      shot.objects.forEach(function (points) {
        arrow(pen, points.map(pictured), GOLD);
      });
    }

    /** Four arrowheads round a ball that can be moved. @param {Pen} pen @param {Point} at */
    function movable(pen, at) {
      var size = 2.3 * weight;
      var out = radius + 3 + size;
      Bande.pen.circle(pen, at, radius + 3);
      Bande.pen.stroke(pen, Bande.colour.lit(chalk, 1, 0.45), weight * 0.7);
      pen.beginPath();
      [[0.7, 0.7], [-0.7, 0.7], [-0.7, -0.7], [0.7, -0.7]].forEach(function (way) {
        Bande.pen.trace(pen, [-1, 0, 1].map(function (side) {
          var base = Bande.pen.along(at, [way[0], way[1]], side ? out : out + size * 1.3);
          return Bande.pen.along(base, [-way[1], way[0]], side * size);
        }));
        pen.closePath();
      });
      line(pen, chalk, 0.5);
      Bande.pen.flood(pen, Bande.colour.lit(chalk, 1));
    }

    /** The part of the cloth behind the head line. @param {Pen} pen */
    function kitchen(pen) {
      var headLine = table.head_spot[0], breadth = table.bottom - table.top;
      var glow = chalk[0] > 128 ? 1.8 : 0.6;
      pen.fillStyle = Bande.pen.linear(pen, [table.left + 30, 0], [headLine, 0], [
        [0, Bande.colour.lit(cloth, glow, 0)], [1, Bande.colour.lit(cloth, glow, 0.3)]
      ]);
      pen.fillRect(table.left, table.top, headLine - table.left, breadth);
      pen.fillStyle = Bande.colour.lit(chalk, 1, 0.4);
      pen.fillRect(headLine - weight / 2, table.top, weight, breadth);
    }

    /** The gold ring, with an 8 in it that stands upright. @param {Pen} pen @param {Pocket} pocket */
    function ring(pen, pocket) {
      var reach = pocket.radius + 14;
      pen.save();
      Bande.pen.circle(pen, pocket.hole, reach);
      pen.globalCompositeOperation = "source-atop";
      Bande.pen.flood(pen, Bande.pen.radial(pen, pocket.hole, reach, [
        [0.3, Bande.colour.lit(GOLD, 1, 0)],
        [(pocket.radius - 3) / reach, Bande.colour.lit(GOLD, 1, 0.5)],
        [1, Bande.colour.lit(GOLD, 1, 0)]
      ]));
      Bande.pen.circle(pen, pocket.hole, pocket.radius - 3);
      Bande.pen.stroke(pen, Bande.colour.lit(GOLD, 1), 3.6);
      Bande.pen.stroke(pen, "#fff3c8", 1);
      pen.translate(pocket.hole[0], pocket.hole[1]);
      if (view.turned) pen.rotate(Math.PI / 2);
      pen.font = "700 22px Arial, Helvetica, sans-serif";
      pen.textAlign = "center";
      pen.fillStyle = Bande.colour.lit(GOLD, 1);
      pen.fillText("8", 0, 8);
      pen.restore();
      return [view.box([pocket.hole], reach)];
    }

    /** Round the ball that must be hit first. @param {Pen} pen @param {Point} at */
    function target(pen, at) {
      Bande.pen.circle(pen, at, radius + 2.5 * weight);
      line(pen, GOLD, 1.2);
      return [view.box([at], radius + 4 * weight)];
    }

    /** Numbers them, upright. @param {Pen} pen @param {Point[]} points */
    function cushions(pen, points) {
      var size = 6 * weight;
      pen.font = "700 " + 1.5 * size + "px Arial, Helvetica, sans-serif";
      pen.textAlign = "center";
      return points.map(function (at, index) {
        Bande.pen.circle(pen, at, size);
        Bande.pen.flood(pen, "rgba(0,0,0,.5)");
        pen.save();
        pen.translate(at[0], at[1]);
        if (view.turned) pen.rotate(Math.PI / 2);
        pen.fillStyle = Bande.colour.lit(GOLD, 1);
        pen.fillText(String(index + 1), 0, 0.54 * size);
        pen.restore();
        return view.box([at], size);
      });
    }

    return {
      guide: guide, forbidden: forbidden, movable: movable, kitchen: kitchen, ring: ring, target: target,
      cushions: cushions, route: route
    };
  }

  return { create: create };
})();
