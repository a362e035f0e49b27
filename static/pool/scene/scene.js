/** The table on its canvas. It draws when asked and starts no timers. */
Bande.scene = (function () {
  "use strict";

  var STRIKE_SECONDS = 0.09;

  /** What is painted once for a size and a look. @param {SceneView} view @param {string} look @param {TableGeometry} table */
  function prepare(view, look, table) {
    var design = Bande.sceneLooks.CLOTHS[look], cloth = Bande.colour.ofCloth(design ? design.colour : look);
    return {
      backdrop: Bande.sceneTable.paint(view, cloth, table, design),
      balls: Bande.sceneBalls.create(view, cloth, table),
      cue: Bande.sceneCue.create(view, table.diameter),
      marks: Bande.sceneMarks.create(view, cloth, table)
    };
  }

  /** @param {BallPose[]} poses */
  function calmed(poses) {
    return poses.filter(function (pose) {
      pose.rolled = [1, 0, 0, 0];
      return !pose.sunk;
    });
  }

  /** @param {HTMLCanvasElement} canvas Its `data-cue` and `data-cloth` name the viewer's own. @returns {Scene} */
  function create(canvas) {
    var cloth = "#1f7a4d", table = Bande.geometry.table(28), picture = Bande.scenePicture.of(table);
    var view = Bande.sceneView.create(1, false, Bande.sceneView.breadthOf(table));
    var pen = Bande.pen.on(canvas, view.width, view.height);
    var poses = Bande.poses.create(table);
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
     * Paints in the picture's space and notes what was covered: the boxes that `paint` returns, or else everything.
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

    /** @param {BallPose} pose */
    function pictured(pose) {
      pose.at = picture.point(pose.at);
      return pose;
    }

    /** @param {SceneFrame} frame */
    function draw(frame) {
      shown = frame;
      if (!prepared) covered = null;
      var parts = (prepared = prepared || prepare(view, cloth, picture.table));
      var shot = frame.shot, hand = frame.hand, guide = frame.guide, cue = frame.cue;
      var eight = frame.eightPocket;
      var ghost = hand && hand.ghost;
      var struck = shot ? shot.stroke : cue, cueAt = (shot ? shot.playback.start : frame.balls)[(struck && struck.cue) || 0];
      var cueBall = cueAt && picture.point(cueAt), marked = frame.marked && frame.balls[frame.marked];
      wipe(parts.backdrop);
      covered = [];

      if (hand && hand.behindLine) layer(1, parts.marks.kitchen.bind(null, pen));
      if (eight !== null) layer(1, parts.marks.ring.bind(null, pen, picture.table.pockets[eight]));
      if (marked) layer(1, parts.marks.target.bind(null, pen, picture.point(marked)));
      if (frame.cushions) layer(1, parts.marks.cushions.bind(null, pen, frame.cushions.map(picture.point)));
      if (frame.route) layer(1, parts.marks.route.bind(null, pen, frame.route, picture.point));
      if (guide) layer(1, parts.marks.guide.bind(null, pen, picture.preview(guide.preview), guide.legalTarget));
      var balls = (shot ? poses.inShot(shot) : poses.atRest(frame.balls)).map(pictured);
      layer(1, parts.balls.draw.bind(null, pen, frame.calm ? calmed(balls) : balls));
      if (hand && ghost) {
        layer(hand.legal ? 0.92 : 0.45, parts.balls.draw.bind(null, pen, poses.atRest([ghost]).map(pictured)));
        layer(1, (hand.legal ? parts.marks.movable : parts.marks.forbidden).bind(null, pen, picture.point(ghost)));
      } else if (hand && cueBall) {
        layer(1, parts.marks.movable.bind(null, pen, cueBall));
      }
      if (!cueBall || (shot && frame.calm)) return;
      var design = frame.cueDesign || canvas.dataset.cue || "house";
      if (shot) layer(1, parts.cue.draw.bind(null, pen, design, cueBall, shot.stroke, shot.time));
      else if (cue) layer(cue.faint ? 0.62 : 1, parts.cue.draw.bind(null, pen, design, cueBall, cue, -Infinity));
    }

    // A phone may discard a hidden page's canvases, the cached ones too.
    canvas.addEventListener("contextrestored", function () {
      prepared = null;
      if (shown) draw(shown);
    });

    return {
      setLook: function (next) {
        var wanted = Bande.equipment.tableOf(next), own = canvas.dataset.cloth || "";
        var laid = own in Bande.sceneLooks.CLOTHS ? own : next.cloth;
        if (wanted !== table || laid !== cloth) prepared = null;
        cloth = laid;
        if (wanted === table) return;
        table = wanted;
        picture = Bande.scenePicture.of(table);
        poses = Bande.poses.create(table);
      },
      fit: function (width, height, turned) {
        var next = Bande.sceneView.fit(canvas, width, height, turned, Bande.sceneView.breadthOf(table));
        if (next.scale === view.scale && next.turned === view.turned && next.breadth === view.breadth) return;
        view = next;
        Bande.pen.on(canvas, view.width, view.height);
        prepared = null;
      },
      draw: draw,
      toTable: function (clientX, clientY) {
        var rect = canvas.getBoundingClientRect();
        var across = (clientX - rect.left) / rect.width, down = (clientY - rect.top) / rect.height;
        return picture.back(view.fromPixel([across * view.width, down * view.height]));
      },
      toClientLength: function (units) {
        return ((units / table.unit) * view.scale * canvas.getBoundingClientRect().width) / view.width;
      },
      toClient: function (point) {
        var rect = canvas.getBoundingClientRect();
        var pixel = view.toPixel(picture.point(point));
        var across = pixel[0] / view.width, down = pixel[1] / view.height;
        return [rect.left + across * rect.width, rect.top + down * rect.height];
      }
    };
  }

  return { STRIKE_SECONDS: STRIKE_SECONDS, create: create };
})();
