/** The stroke being prepared, and the cue ball while it is in hand. */
Bande.aiming = (function () {
  "use strict";

  /** A ball held this little beyond a rail or the head line slides along it. */
  var SLIDE = 30;

  /** @type {(value: number, low: number, high: number) => number} */
  function slide(value, low, high) {
    return value < low - SLIDE || value > high + SLIDE ? value : Math.min(high, Math.max(low, value));
  }

  /** From the cue ball to the nearest ball that it may hit. @param {PoolStatus} status */
  function towardTarget(status) {
    var cue = /** @type {Point} */ (status.balls[0]);
    return Bande.groups.targets(status).map(function (number) {
      var ball = status.balls[number] || cue;
      return [ball[0] - cue[0], ball[1] - cue[1]];
    }).sort(function (a, b) {
      return a[0] * a[0] + a[1] * a[1] - b[0] * b[0] - b[1] * b[1];
    })[0];
  }

  /** @type {(flow: TableFlow, onChange: () => void) => Aim} */
  function create(flow, onChange) {
    /** @type {Stroke} */
    var stroke = { dx: 1, dy: 0, power: 0, spin_x: 0, spin_y: 0 };
    var turn = "";

    /** @type {(dx: number, dy: number) => void} */
    function direct(dx, dy) {
      var length = Math.sqrt(dx * dx + dy * dy);
      if (!length) return;
      stroke.dx = dx / length;
      stroke.dy = dy / length;
    }

    function rest() {
      stroke.power = 0;
      aim.carrying = false;
      aim.ghost = aim.problem = null;
    }

    /** @param {PoolStatus} status */
    function faceTarget(status) {
      var way = towardTarget(status);
      if (way) direct(way[0], way[1]);
    }

    /** @type {Aim} */
    var aim = {
      status: null,
      stroke: stroke,
      carrying: false,
      ghost: null,
      problem: null,
      follow: function (status) {
        var mine = status && status.phase === "aim" && status.turn === status.you ? status : null;
        var next = mine ? [mine.game, mine.next_shot, mine.round].join() : "";
        aim.status = mine;
        if (next === turn) return false;
        turn = next;
        rest();
        if (mine) {
          aim.carrying = mine.ball_in_hand && !mine.behind_line;
          faceTarget(mine);
        } else {
          stroke.spin_x = stroke.spin_y = 0;
        }
        return true;
      },
      point: function (dx, dy) {
        direct(dx, dy);
        onChange();
      },
      pull: function (power) {
        stroke.power = power;
        onChange();
      },
      spin: function (x, y) {
        stroke.spin_x = x;
        stroke.spin_y = y;
        onChange();
      },
      release: function () {
        if (aim.status && stroke.power > 0) flow.shoot(stroke);
      },
      carry: function (spot) {
        var status = aim.status, table = Bande.geometry;
        if (!status || !status.ball_in_hand) return;
        var radius = status.diameter / 2;
        aim.carrying = true;
        aim.ghost = spot && [
          slide(spot[0], table.LEFT + radius, status.behind_line ? table.HEAD_LINE : table.RIGHT - radius),
          slide(spot[1], table.TOP + radius, table.BOTTOM - radius)
        ];
        aim.problem =
          aim.ghost && Bande.placement.problem(status.balls, aim.ghost, status.diameter, status.behind_line);
        onChange();
      },
      putDown: function () {
        var spot = aim.ghost;
        if (aim.problem) return Bande.dom.toast(Bande.words.problem(aim.problem));
        if (!spot) return;
        rest();
        flow.place(spot);
        if (aim.status) faceTarget(aim.status);
      },
      cancel: function () {
        rest();
        onChange();
      }
    };
    return aim;
  }

  return { create: create };
})();
