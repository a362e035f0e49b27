/** The cue: at rest, drawn back, striking and fading. */
Bande.sceneCue = (function () {
  "use strict";

  var FADE_SECONDS = 0.4;
  // In the picture's units.
  var LENGTH = 470;
  var TIP = 3.4;
  var BUTT = 7.8;
  var BREADTH = 22;
  var MAX_PULL = 105;

  /** Lays each colour from its place on to `end`. @type {(pen: Pen, parts: [number, string][], end: number) => void} */
  function bands(pen, parts, end) {
    parts.forEach(function (part) {
      pen.fillStyle = part[1];
      pen.fillRect(part[0], -BUTT, end - part[0], 2 * BUTT);
    });
  }

  /** Adds the cue's outline, which lies along the x axis with its tip at 0. @param {Pen} pen */
  function outline(pen) {
    pen.beginPath();
    Bande.pen.trace(pen, [[1.2, -TIP], [LENGTH, -BUTT], [LENGTH, BUTT], [1.2, TIP], [0, 2], [0, -2]]);
  }

  /** @param {string} name @param {number} scale @param {number} side 1 if the shadow falls toward positive y, or -1. */
  function paint(name, scale, side) {
    var design = Bande.sceneLooks.CUES[name] || Bande.sceneLooks.CUES.house;
    var pen = Bande.pen.sheet(Math.ceil(LENGTH * scale), Math.ceil(BREADTH * scale));
    pen.setTransform(scale, 0, 0, scale * side, 0, pen.canvas.height / 2);
    outline(pen);
    Bande.pen.flood(pen, "#000");
    pen.globalCompositeOperation = "source-atop";
    bands(pen, [[0, "#4f8fd0"], [3.5, "#20242a"], [4.5, "#fbf8ee"], [16, design.shaft], [225, design.wood]], LENGTH);
    pen.beginPath();
    if (design.splice) Bande.pen.trace(pen, [[226, -BUTT], [design.splice, 0], [226, BUTT]]);
    Bande.pen.flood(pen, design.wood);
    pen.beginPath();
    design.inlay(pen);
    Bande.pen.flood(pen, design.ink);
    // The joint, the wrap, and the cap with its bumper.
    bands(pen, [[225, design.rings], [228, "#f6efdc"], [233, design.rings]], 236);
    bands(pen, [[335, design.rings], [338, design.wrap], [425, design.rings]], 428);
    bands(pen, [[459, "#f6efdc"], [464, "#111"]], LENGTH);
    pen.beginPath();
    for (var x = 339; x < 423; x += 2.4) Bande.pen.trace(pen, [[x, -BUTT], [x + 1.5, BUTT]]);
    Bande.pen.stroke(pen, design.thread, 0.7);
    // A cone's shading, in slices that each have their own width.
    var slice = Math.ceil(12 * scale) / scale;
    for (x = 0; x < LENGTH; x += slice) {
      var radius = TIP + ((BUTT - TIP) * (x + slice / 2)) / LENGTH;
      pen.fillStyle = Bande.pen.linear(pen, [0, -radius], [0, radius], [
        [0, "rgba(30,12,0,.45)"], [0.2, "rgba(128,110,90,0)"], [0.34, "rgba(255,255,255,.5)"],
        [0.5, "rgba(128,110,90,0)"], [1, "rgba(30,12,0,.7)"]
      ]);
      pen.fillRect(x, -BUTT, slice, 2 * BUTT);
    }
    return pen.canvas;
  }

  /** @param {number} scale */
  function paintShadow(scale) {
    var pen = Bande.pen.sheet(Math.ceil(LENGTH * scale), Math.ceil(BREADTH * scale));
    // Only the shadow is wanted, so the shape itself is drawn above the sheet.
    pen.setTransform(scale, 0, 0, scale * 0.8, 2 * scale, -pen.canvas.height / 2);
    pen.shadowOffsetY = pen.canvas.height;
    pen.shadowBlur = 4 * scale;
    pen.shadowColor = "rgba(0,0,0,.42)";
    outline(pen);
    Bande.pen.flood(pen, "#000");
    return pen.canvas;
  }

  /** How far a ray runs before it nears the canvas's edge. @type {(view: SceneView, from: Point, direction: Point) => number} */
  function room(view, from, direction) {
    return Math.min.apply(null, [Bande.sceneView.LENGTH, view.breadth].map(function (size, axis) {
      var behind = from[axis] + Bande.sceneView.MARGIN;
      return ((direction[axis] > 0 ? size - behind : behind) - TIP) / Math.abs(direction[axis]);
    }));
  }

  /** @param {SceneView} view @param {number} diameter */
  function create(view, diameter) {
    var scale = view.scale;
    /** By design and side, each painted when it is first needed. @type {{[key: string]: HTMLCanvasElement}} */
    var bodies = {};
    var shadow = paintShadow(scale);
    var scratch = Bande.pen.sheet(shadow.width, shadow.height);

    /**
     * Lays a picture of the cue along a ray, fading out before the canvas's edge would cut it.
     * @param {Pen} pen @param {HTMLCanvasElement} picture @param {Point} tip @param {number} angle
     * @param {number} level The share of its length that is seen from above.
     */
    function lay(pen, picture, tip, angle, level) {
      /** @type {Point} */
      var back = [Math.cos(angle), Math.sin(angle)];
      var shown = Math.max(1, room(view, tip, back) / level);
      var length = Math.min(shown, LENGTH);
      var width = Math.min(picture.width, Math.ceil(length * scale) + 1);
      scratch.globalCompositeOperation = "source-over";
      scratch.clearRect(0, 0, width, picture.height);
      scratch.drawImage(picture, 0, 0, width, picture.height, 0, 0, width, picture.height);
      scratch.globalCompositeOperation = "destination-out";
      var solid = Math.max(shown * 0.6, shown - 60);
      scratch.fillStyle = Bande.pen.linear(scratch, [solid * scale, 0], [shown * scale, 0], [
        [0, "rgba(0,0,0,0)"], [1, "#000"]
      ]);
      if (solid < length) scratch.fillRect(solid * scale, 0, width - solid * scale, picture.height);
      view.enter(pen);
      pen.translate(tip[0], tip[1]);
      pen.rotate(angle);
      // The shadow is blurred already, and smoothing is most of what a slanted picture costs.
      pen.imageSmoothingEnabled = picture !== shadow;
      pen.drawImage(scratch.canvas, 0, 0, length * scale, picture.height, 0, -BREADTH / 2, length * level, BREADTH);
      return view.box([tip, Bande.pen.along(tip, back, length * level)], BREADTH / 2);
    }

    /**
     * @param {Pen} pen @param {string} name @param {Point} ball @param {{dx: number, dy: number, power: number, elevation?: number}} aim
     * @param {number} time Since the stroke; -Infinity while aiming.
     * @returns {PixelBox[]}
     */
    function draw(pen, name, ball, aim, time) {
      if (time >= FADE_SECONDS) return [];
      var angle = Math.atan2(-aim.dy, -aim.dx);
      /** @type {Point} */
      var back = [Math.cos(angle), Math.sin(angle)];
      // Near a rail the cue is drawn back less, so that its tip stays in sight.
      var gap = 5 + aim.power * Math.min(MAX_PULL, (room(view, ball, back) - diameter / 2) * 0.45);
      if (time < 0) gap *= 1 - Math.pow(Bande.pen.clamp(1 + time / Bande.scene.STRIKE_SECONDS), 2);
      else gap = -aim.power * diameter * 0.8 * (1 - Math.exp(-time * 25));
      var raised = ((aim.elevation || 0) * Math.PI) / 180, level = Math.cos(raised);
      var tip = Bande.pen.along(ball, back, (diameter / 2 + gap) * level);
      var side = back[0] * view.shade[1] - back[1] * view.shade[0];
      var facing = side < 0 ? -1 : 1;
      var body = bodies[name + facing] || (bodies[name + facing] = paint(name, scale, facing));
      pen.globalAlpha *= Bande.pen.clamp(1.4 * (1 - time / FADE_SECONDS));
      // The butt is held higher than the tip, so the shadow spreads away from it.
      return [
        lay(pen, shadow, Bande.pen.along(tip, view.shade, 5), angle + side * (0.03 + raised / 2), level),
        lay(pen, body, tip, angle, level)
      ];
    }

    return { draw: draw };
  }

  return { create: create, paint: paint };
})();
