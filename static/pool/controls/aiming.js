/** The stroke being prepared, and the cue ball while it is in hand. */
Bande.aiming = (function () {
  "use strict";

  var t = Bande.page.t;
  /** A ball held this little beyond a rail or the head line slides along it. In the picture's units. */
  var SLIDE = 30;

  /** @type {(value: number, low: number, high: number, reach: number) => number} */
  function slide(value, low, high, reach) {
    return value < low - reach || value > high + reach ? value : Math.min(high, Math.max(low, value));
  }

  /** From the cue ball to each ball that it may hit, nearest first. @param {PoolStatus} status */
  function towardTargets(status) {
    var cue = /** @type {Point} */ (status.balls[status.cue_ball]);
    return Bande.groups.targets(status).map(function (number) {
      var ball = status.balls[number] || cue;
      return [ball[0] - cue[0], ball[1] - cue[1]];
    }).sort(function (a, b) {
      return a[0] * a[0] + a[1] * a[1] - b[0] * b[0] - b[1] * b[1];
    });
  }

  /** Why the viewer may not shoot. @param {TableView} view */
  function hindrance(view) {
    var status = view.status, shooter = Bande.groups.shooter(status);
    if (view.closed) return view.closed;
    if (status.you === null) return t("You are watching.");
    if (status.phase === "rolling" || view.resuming) return t("Wait until the balls rest.");
    if (shooter) return t("Wait for {name} to shoot.", { name: shooter.login });
    return status.state === "playing" ? t("Finish moving the balls first.") : t("No game is under way.");
  }

  /** @type {(flow: TableFlow, onChange: () => void, caption?: (view: TableView) => TableCaption) => Aim} */
  function create(flow, onChange, caption) {
    /** @type {Stroke} */
    var stroke = { dx: 1, dy: 0, power: 0, spin_x: 0, spin_y: 0, elevation: 0 };
    /** The pocket that the player chose. @type {number | null} */
    var called = null;
    var turn = "", faced = 0;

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

    /** @param {number} rank 0 for the nearest. */
    function face(rank) {
      var ways = aim.status ? towardTargets(aim.status) : [], way = ways[rank % ways.length];
      faced = rank;
      if (way) direct(way[0], way[1]);
    }

    /** @type {Aim} */
    var aim = {
      status: null,
      stroke: stroke,
      locked: false,
      carrying: false,
      ghost: null,
      problem: null,
      pocket: null,
      pushOut: false,
      follow: function (status) {
        var mine = status && status.phase === "aim" && status.turn === status.you ? status : null;
        var next = mine ? [mine.game, mine.next_shot, mine.round, mine.turn, mine.breaking].join() : "", fresh = next !== turn;
        aim.status = mine;
        turn = next;
        if (fresh) {
          rest();
          face(0);
          called = null;
          aim.locked = aim.pushOut = false;
          stroke.cue = mine ? mine.cue_ball : 0;
          if (mine) aim.carrying = mine.ball_in_hand && !mine.behind_line && !mine.placed;
          else stroke.spin_x = stroke.spin_y = 0;
          stroke.elevation = 0;
        }
        if (!mine || !Bande.groups.mustCall(mine)) aim.pocket = null;
        else aim.pocket = called === null ? Bande.guide.likelyPocket(mine, stroke) : called;
        return fresh;
      },
      allowed: function (striking) {
        var view = flow.view();
        var reason = !aim.status && view ? (caption && caption(view).hindrance) || hindrance(view) : "";
        if (striking && aim.carrying) reason = t("Place the cue ball first.");
        if (reason) Bande.dom.toast(reason);
        return Boolean(view) && !reason;
      },
      point: function (dx, dy) {
        direct(dx, dy);
        onChange();
      },
      turn: function (degrees) {
        var angle = Math.atan2(stroke.dy, stroke.dx) + (degrees * Math.PI) / 180;
        direct(Math.cos(angle), Math.sin(angle));
        aim.lock(true);
      },
      nextTarget: function () {
        face(faced + 1);
        aim.lock(true);
      },
      lock: function (locked) {
        aim.locked = locked;
        onChange();
      },
      pull: function (power) {
        stroke.power = power;
        onChange();
      },
      spin: function (x, y) {
        var excess = Math.max(1, Math.sqrt(x * x + y * y));
        stroke.spin_x = Math.round((x / excess) * 100) / 100;
        stroke.spin_y = Math.round((y / excess) * 100) / 100;
        onChange();
      },
      raise: function (degrees) {
        stroke.elevation = degrees;
        onChange();
      },
      togglePushOut: function () {
        aim.pushOut = !aim.pushOut;
        onChange();
      },
      call: function (pocket) {
        called = pocket;
        onChange();
      },
      release: function () {
        if (aim.status && stroke.power > 0) flow.shoot(stroke, aim.pocket, aim.pushOut);
      },
      carry: function (spot) {
        var status = aim.status;
        if (!status || !status.ball_in_hand) return;
        var table = Bande.equipment.tableOf(status), radius = table.diameter / 2, reach = SLIDE * table.unit;
        stroke.power = 0;
        aim.carrying = true;
        aim.ghost = spot && [
          slide(spot[0], table.left + radius, status.behind_line ? table.head_spot[0] : table.right - radius, reach),
          slide(spot[1], table.top + radius, table.bottom - radius, reach)
        ];
        aim.problem = aim.ghost && Bande.placement.problem(status.balls, aim.ghost, table, status.behind_line);
        onChange();
      },
      putDown: function () {
        var spot = aim.ghost;
        if (aim.problem) return Bande.dom.toast(Bande.words.problem(aim.problem));
        if (!spot) return;
        rest();
        flow.place(spot);
        face(0);
        aim.lock(false);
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
