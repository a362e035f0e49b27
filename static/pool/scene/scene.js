/** The table on its canvas. It draws when asked and starts no timers. */
Bande.scene = (function () {
  "use strict";

  var STRIKE_SECONDS = 0.09;

  /** What is painted once for a size and a look. @param {SceneView} view @param {SceneLook} look */
  function prepare(view, look) {
    var cloth = Bande.colour.ofCloth(look.cloth);
    var table = Bande.geometry.table(look.diameter);
    return {
      pockets: table.pockets,
      backdrop: Bande.sceneTable.paint(view, cloth, table),
      balls: Bande.sceneBalls.create(view, cloth, look.diameter),
      cue: Bande.sceneCue.create(view, look.diameter),
      marks: Bande.sceneMarks.create(view, cloth, look.diameter)
    };
  }

  /** @param {BallPose[]} poses */
  function calmed(poses) {
    return poses.filter(function (pose) {
      pose.rolled = [1, 0, 0, 0];
      return !pose.sunk;
    });
  }

  /** @param {HTMLCanvasElement} canvas @returns {Scene} */
  function create(canvas) {
    var look = { cloth: "#1f7a4d", diameter: 28 };
    var view = Bande.sceneView.create(1, false);
    var pen = Bande.pen.on(canvas, view.width, view.height);
    var poses = Bande.poses.create(look.diameter);
    /** @type {ReturnType<typeof prepare> | null} */
    var prepared = null;
    /** Where the canvas differs from the backdrop; null for everywhere. @type {PixelBox[] | null} */
    var covered = null;
    /** @type {SceneFrame | null} */
    var shown = null;

    /** @param {HTMLCanvasElement} backdrop */
    function wipe(backdrop) {
      (covered || [[0, 0, view.width, view.height]]).forEach(function (box) {
        if (!box[2] || !box[3]) return;
        pen.clearRect(box[0], box[1], box[2], box[3]);
        pen.drawImage(backdrop, box[0], box[1], box[2], box[3], box[0], box[1], box[2], box[3]);
      });
    }

    /**
     * Paints in table space and notes what was covered: the boxes that `paint` returns, or else everything.
     * @param {number} opacity @param {() => PixelBox[] | void} paint
     */
    function layer(opacity, paint) {
      pen.save();
      view.enter(pen);
      pen.globalAlpha = opacity;
      var boxes = paint();
      pen.restore();
      covered = covered && boxes ? covered.concat(boxes) : null;
    }

    /** @param {SceneFrame} frame */
    function draw(frame) {
      shown = frame;
      if (!prepared) covered = null;
      var parts = (prepared = prepared || prepare(view, look));
      var shot = frame.shot, hand = frame.hand, guide = frame.guide, cue = frame.cue;
      var eight = frame.eightPocket;
      var ghost = hand && hand.ghost;
      var cueBall = (shot ? shot.playback.start : frame.balls)[0];
      wipe(parts.backdrop);
      covered = [];

      if (hand && hand.behindLine) layer(1, parts.marks.kitchen.bind(null, pen));
      if (eight !== null) layer(1, parts.marks.ring.bind(null, pen, parts.pockets[eight]));
      if (guide) layer(1, parts.marks.guide.bind(null, pen, guide.preview, guide.legalTarget));
      var balls = shot ? poses.inShot(shot) : poses.atRest(frame.balls);
      layer(1, parts.balls.draw.bind(null, pen, frame.calm ? calmed(balls) : balls));
      if (hand && ghost) {
        layer(hand.legal ? 0.92 : 0.45, parts.balls.draw.bind(null, pen, poses.atRest([ghost])));
        layer(1, (hand.legal ? parts.marks.movable : parts.marks.forbidden).bind(null, pen, ghost));
      } else if (hand && cueBall) {
        layer(1, parts.marks.movable.bind(null, pen, cueBall));
      }
      if (!cueBall || (shot && frame.calm)) return;
      if (shot) layer(1, parts.cue.draw.bind(null, pen, cueBall, shot.stroke, shot.time));
      else if (cue) layer(cue.faint ? 0.62 : 1, parts.cue.draw.bind(null, pen, cueBall, cue, -Infinity));
    }

    // A phone may discard a hidden page's canvases, the cached ones too.
    canvas.addEventListener("contextrestored", function () {
      prepared = null;
      if (shown) draw(shown);
    });

    return {
      setLook: function (next) {
        if (next.diameter !== look.diameter) poses = Bande.poses.create(next.diameter);
        if (next.diameter !== look.diameter || next.cloth !== look.cloth) prepared = null;
        look = { cloth: next.cloth, diameter: next.diameter };
      },
      fit: function (width, height, turned) {
        var next = Bande.sceneView.fit(canvas, width, height, turned);
        if (next.scale === view.scale && next.turned === view.turned) return;
        view = next;
        Bande.pen.on(canvas, view.width, view.height);
        prepared = null;
      },
      draw: draw,
      toTable: function (clientX, clientY) {
        var rect = canvas.getBoundingClientRect();
        var across = (clientX - rect.left) / rect.width, down = (clientY - rect.top) / rect.height;
        return view.fromPixel([across * view.width, down * view.height]);
      },
      toClientLength: function (units) {
        var pixels = Bande.pen.distance(view.toPixel([0, 0]), view.toPixel([units, 0]));
        return (pixels * canvas.getBoundingClientRect().width) / view.width;
      },
      toClient: function (point) {
        var rect = canvas.getBoundingClientRect();
        var pixel = view.toPixel(point);
        var across = pixel[0] / view.width, down = pixel[1] / view.height;
        return [rect.left + across * rect.width, rect.top + down * rect.height];
      }
    };
  }

  return { STRIKE_SECONDS: STRIKE_SECONDS, create: create };
})();
