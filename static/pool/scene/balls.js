/** Draws the balls and their shadows. A ball is painted again only when it has turned or sunk. */
Bande.sceneBalls = (function () {
  "use strict";

  /** Smaller balls, in pixels, are painted at twice their size, to stay sharp between two pixels. */
  var SMALL = 44;
  /** From this density on, no eye sees a ball move by whole pixels, which is sharper and far cheaper. */
  var DENSE = 2.5;
  /** In ball radii. */
  var SHADOW_REACH = 1.75;

  /** @param {number} radius In pixels. @param {Rgb} cloth */
  function paintShadow(radius, cloth) {
    var size = 2 * Math.ceil(radius * SHADOW_REACH);
    var pen = Bande.pen.sheet(size, size);
    // A wide shadow from the lamp, and a tight one where the ball shuts out the room's light.
    [[0.4, 1.3, 0.6], [0.12, 1.16, 0.7]].forEach(function (layer) {
      var centre = Bande.pen.along([size / 2, size / 2], [0.56, 0.83], layer[0] * radius);
      pen.fillStyle = Bande.pen.radial(pen, centre, layer[1] * radius, [
        [0.5, Bande.colour.lit(cloth, 0.12, layer[2])],
        [0.85, Bande.colour.lit(cloth, 0.12, layer[2] * 0.2)],
        [1, Bande.colour.lit(cloth, 0.12, 0)]
      ]);
      pen.fillRect(0, 0, size, size);
    });
    return pen.canvas;
  }

  /** @param {SceneView} view @param {Rgb} cloth @param {TableGeometry} table */
  function create(view, cloth, table) {
    var diameter = table.diameter, pixels = diameter * view.scale;
    var snapped = window.devicePixelRatio >= DENSE;
    var zoom = pixels < SMALL && !snapped ? 2 : 1;
    var lamp = Bande.sphere.light(pixels * zoom, cloth);
    var shadow = paintShadow(pixels / 2, cloth);
    /** @type {{pen: Pen, paint: (pen: Pen, turn: Turn) => void, shows: string}[]} */
    var sprites = [];

    /** @param {BallPose} pose */
    function sprite(pose) {
      var number = pose.number;
      var kept = sprites[number] || (sprites[number] = {
        pen: Bande.pen.sheet(lamp.size, lamp.size),
        paint: Bande.sphere.painter(number, lamp, pixels / window.devicePixelRatio, !table.pockets.length),
        shows: ""
      });
      var wanted = pose.rolled + " " + pose.sunk;
      if (kept.shows !== wanted) {
        kept.shows = wanted;
        kept.paint(kept.pen, Bande.rolling.seen(number, pose.rolled, view.turned));
        if (pose.sunk) {
          kept.pen.globalCompositeOperation = "source-atop";
          kept.pen.fillStyle = "rgba(0,0,0," + pose.sunk + ")";
          kept.pen.fillRect(0, 0, lamp.size, lamp.size);
        }
      }
      return kept.pen.canvas;
    }

    /** @param {Pen} pen @param {BallPose[]} poses @returns {PixelBox[]} */
    function draw(pen, poses) {
      var opacity = pen.globalAlpha;
      pen.setTransform(1, 0, 0, 1, 0, 0);
      poses.forEach(function (pose) {
        var at = view.toPixel(pose.at);
        pen.globalAlpha = opacity * Bande.pen.clamp(1 - pose.sunk * 4);
        pen.drawImage(shadow, Math.round(at[0] - shadow.width / 2), Math.round(at[1] - shadow.width / 2));
      });
      return poses.map(function (pose) {
        var at = view.toPixel(pose.at);
        var size = (lamp.size / zoom) * (1 - 0.35 * pose.sunk);
        pen.globalAlpha = opacity * Bande.pen.clamp(4 - pose.sunk * 4);
        var corner = [at[0] - size / 2, at[1] - size / 2].map(snapped && !pose.sunk ? Math.round : Number);
        pen.drawImage(sprite(pose), corner[0], corner[1], size, size);
        pen.globalAlpha = opacity;
        return view.box([pose.at], (diameter / 2) * SHADOW_REACH);
      });
    }

    return { draw: draw };
  }

  return { create: create };
})();
