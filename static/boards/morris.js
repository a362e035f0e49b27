/** Nine men's morris. "d2" places, "d2-d3" moves, and "xg7" after either removes a man. */
Bande.boards.morris = (function () {
  "use strict";

  var t = Bande.page.t;
  var grid = Bande.layouts;
  var NAMES = { wM: t("white man"), bM: t("black man") };
  var ACROSS = ["a1 d1 g1", "b2 d2 f2", "c3 d3 e3", "a4 b4 c4", "e4 f4 g4", "c5 d5 e5", "b6 d6 f6", "a7 d7 g7"];
  var UPRIGHT = ["a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7"];
  var POINTS = ACROSS.join(" ").split(" ");
  var MILLS = ACROSS.concat(UPRIGHT).map(function (mill) {
    return mill.split(" ");
  });
  var point = grid.lattice(7, 11);

  /**
   * Men in hand stand on places of their own in the frame: "0:8" is White's ninth.
   * @type {BoardLayout["spot"]}
   */
  function spot(square, side) {
    if (square[1] !== ":") return point(square, side);
    var towards = Number(square[0]) === side ? 1 : -1;
    return { x: 50 + towards * (Number(square[2]) - 4) * 7, y: 50 + towards * 45.6, size: 7.2 };
  }

  /** @param {number} side */
  function surface(side) {
    var trays = [1.1, 92.3].map(function (y) {
      return grid.shape("rect", "board-tray", { x: 18.4, y: y, width: 63.2, height: 6.6, rx: 3.3 });
    });
    var grooves = MILLS.map(function (mill) {
      var from = point(mill[0], side);
      var to = point(mill[2], side);
      return grid.shape("line", "board-groove", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    });
    var studs = POINTS.map(function (square) {
      return grid.shape("circle", "board-stud", { cx: point(square, side).x, cy: point(square, side).y, r: 1.5 });
    });
    var panels = [grid.panel("board-inlay", 8.55), grid.panel("board-oak", 8.8)];
    return panels.concat(trays, grooves, studs, grid.coordinates(point, 7, side, 10.6));
  }

  /** @param {BoardPosition} position */
  function withHands(position) {
    /** @type {BoardPieces} */
    var pieces = JSON.parse(JSON.stringify(position.pieces));
    (position.in_hand || []).forEach(function (count, seat) {
      for (var i = 0; i < count; i++) pieces[seat + ":" + i] = seat ? "bM" : "wM";
    });
    return pieces;
  }

  /**
   * The place of the next man to be set. White sets first, so Black is next whenever Black holds more.
   * @param {BoardPieces} pieces
   */
  function nextInHand(pieces) {
    var i = 8;
    while (i && !pieces["1:" + i]) i--;
    return (pieces["0:" + i] ? "0:" : "1:") + i;
  }

  /** @type {BoardDesign["read"]} */
  function read(move, pieces) {
    var path = move.split("x")[0].split("-");
    if (path.length === 1) path.unshift(nextInHand(pieces));
    return { path: path, taps: move.split(/[-x]/), takes: move.split("x").slice(1) };
  }

  /**
   * @param {string} square
   * @param {BoardPieces} pieces
   */
  function millsThrough(square, pieces) {
    return MILLS.filter(function (mill) {
      var alike = mill.every(function (other) {
        return pieces[other] === pieces[square];
      });
      return alike && pieces[square] && mill.indexOf(square) >= 0;
    });
  }

  /**
   * @param {MoveEntry} entry
   * @param {BoardPosition} position
   */
  function prompt(entry, position) {
    var plan = entry.plans[0];
    if (entry.path.length > 1) {
      var enemy = entry.pieces[plan.takes[0]];
      if (entry.missed && entry.pieces[entry.missed] === enemy) return t("That man is safe in a mill. Take another.");
      return enemy === "bM" ? t("A mill! Take a black man.") : t("A mill! Take a white man.");
    }
    var man = entry.pieces[plan.path[0]];
    if (position.in_hand && plan.path[0] !== plan.taps[0]) {
      return t("Place a man: {count} in hand.", { count: position.in_hand[man === "wM" ? 0 : 1] });
    }
    var men = POINTS.filter(function (square) {
      return entry.pieces[square] === man;
    });
    return men.length === 3 ? t("With three men you may fly to any free point.") : "";
  }

  return Bande.renderer({
    title: t("Morris board"),
    rules: [
      t("Place your nine men in turn, then move them along the lines. With three left you may fly."),
      t("Three in a line are a mill, and take one man. A double mill also takes one."),
      t("Men in a mill are safe, unless all of that side’s men are in mills."),
      t("Whoever has only two men or no move left loses."),
      t("Threefold repetition draws, as do fifty moves each without a man taken."),
    ],
    layout: { squares: POINTS, spot: spot, surface: surface },
    read: read,
    prompt: prompt,
    names: NAMES,
    material: Bande.material.ofMen(9, NAMES),
    pieces: withHands,
    rows: millsThrough,
    spare: function () {
      return "d4";
    },
  });
})();
