/** Puts a game on its board: the newest position, or the one that the viewer has stepped to. */
Bande.roomViewer = (function () {
  "use strict";

  var dom = Bande.dom, voice = Bande.sound.voice;
  var knock = voice([[210, 0.02, 0.4, 0, 0.2], [640, 0.008, 0.25, 0, 0.6]]);
  var clatter = voice([[900, 0.008, 0.3, 0, 0.8], [170, 0.03, 0.45, 0.06, 0.2], [560, 0.01, 0.3, 0.06, 0.6]]);

  /** @param {BoardPosition | undefined} before @param {BoardPosition} after */
  function sound(before, after) {
    var fewer = before && Object.keys(after.pieces).length < Object.keys(before.pieces).length;
    (fewer ? clatter : knock)(0.8);
  }

  /** @param {string[]} rules */
  function offerRules(rules) {
    dom.fill(dom.byId("rules-list"), rules.map(function (rule) {
      return dom.make("li", "", [rule]);
    }));
    dom.dialogOf("rules");
  }

  /** A square that was clicked keeps the focus, and with it the keys that should step through the moves. */
  function freeArrowKeys() {
    var clicked = /** @type {HTMLElement | null} */ (document.querySelector("#board :focus:not(:focus-visible)"));
    if (clicked) clicked.blur();
  }

  /** @param {string} name @param {RoomViewerOptions} options */
  function attach(name, options) {
    /** @type {RoomGame} */
    var game;
    /** Null follows the game. @type {number | null} */
    var stepped = null;
    /** The viewer's move, which the board shows ahead of the server. @type {string | null} */
    var sent = null;
    var drawn = NaN, flipped = false, advice = "";
    var showMoves = Bande.moveList.attach(go), notate = Bande.boards[name].notate;
    var material = Bande.boards[name].material;
    var board = Bande.boards[name](dom.byId("board"), {
      onMove: function (move) {
        sent = move;
        freeArrowKeys();
        options.onMove(move);
      },
      say: function (text) {
        advice = text;
        options.onChange();
      }
    });

    function draw() {
      var ply = stepped === null ? game.moves.length : stepped, position = game.positions[ply];
      var side = flipped ? 1 - game.side : game.side, lastMove = game.moves[ply - 1] || null;
      showMoves(notate ? game.labels.map(notate) : game.labels, ply);
      dom.mark("room", "black-below", side === 1);
      if (!position) return options.onGap();
      if (sent && ply === drawn) return;
      if (material) Bande.roomSides.showMaterial(material(position, game.moves.slice(0, ply)));
      var advanced = ply === drawn + 1 || (stepped === null && sent !== null && ply > drawn);
      if (advanced) sound(game.positions[ply - 1], position);
      var animate = advanced && !(sent === lastMove && ply === drawn + 1);
      drawn = ply;
      sent = null;
      board.show({
        position: position,
        legal: stepped === null ? game.legal : [],
        lastMove: lastMove,
        side: side,
        animate: animate,
        hint: game.hint ? game.hint.move : null
      });
    }

    /** @param {number} ply */
    function go(ply) {
      stepped = ply < game.moves.length ? ply : null;
      draw();
      options.onChange();
    }

    dom.byId("flip").onclick = function () {
      flipped = !flipped;
      draw();
    };
    Bande.sound.muteWith(dom.byId("mute"));
    offerRules(Bande.boards[name].rules || []);

    return {
      go: go,
      /** @param {RoomGame} next */
      show: function (next) {
        if (game && next.round !== game.round) {
          stepped = sent = null;
          drawn = NaN;
          flipped = false;
        }
        if (stepped !== null && stepped >= next.moves.length) stepped = null;
        game = next;
        draw();
      },
      /** The server has answered the viewer's move. A refused one is taken back. */
      settle: function () {
        sent = null;
        draw();
      },
      stepped: function () {
        return stepped;
      },
      advice: function () {
        var unsaid = game && !Bande.boards[name].saysHints && game.hint;
        return unsaid ? Bande.page.t("Hint: {move}.", { move: unsaid.label }) : advice;
      }
    };
  }

  return { attach: attach };
})();
