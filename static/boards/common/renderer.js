/**
 * Makes a game's renderer from its design.
 * @param {BoardDesign} design
 * @returns {BoardRenderer}
 */
Bande.renderer = function (design) {
  "use strict";

  var Entry = Bande.entry;

  /** @param {BoardPieces} pieces */
  function spell(pieces) {
    return JSON.stringify(pieces, Object.keys(pieces).sort());
  }

  /**
   * @param {HTMLElement} element
   * @param {BoardListener} listener
   * @returns {Board}
   */
  function build(element, listener) {
    /** @type {BoardPosition} */
    var position = { pieces: {} };
    /** @type {BoardPieces} */
    var pieces = {};
    /** @type {MovePlan[]} */
    var legal = [];
    /** @type {MovePlan | null} */
    var previous = null;
    var entry = Entry.at(legal, pieces, [], null);
    var shown = "";
    var said = "";
    /** @type {string | null} */
    var hint = null;
    var scenery = Bande.scenery(element, design, decide);
    var gestures = Bande.boardGestures(scenery.root, {
      tap: tap,
      lift: lift,
      carry: scenery.carry,
      putDown: putDown,
      cancel: cancel,
    });

    /**
     * @param {string[]} taps
     * @param {string} [missed]
     */
    function enter(taps, missed) {
      entry = Entry.at(legal, pieces, taps, missed || null);
      var hinted = Bande.boardHint.open(entry, hint);
      scenery.draw(entry, previous, position.check, hinted);
      var line = legal.length && design.prompt ? design.prompt(entry, position) : "";
      if (hinted && !missed) line = Bande.boardHint.words(design, entry, hinted);
      if (line !== said) listener.say((said = line));
    }

    /**
     * @param {MovePlan} plan
     * @param {number} covered How many squares of its path the piece has been seen on.
     */
    function send(plan, covered) {
      var before = covered > 1 ? Entry.after(pieces, { path: plan.path.slice(0, covered) }) : pieces;
      pieces = Entry.after(pieces, plan);
      position = { pieces: pieces };
      previous = plan;
      legal = [];
      shown = "";
      enter([]);
      var rest = plan.path.slice(covered - 1);
      scenery.animate(before, { path: rest, over: plan.over, takes: plan.takes, also: plan.also });
      listener.onMove(plan.move);
    }

    /**
     * @param {string} square
     * @param {boolean} [carried] The piece was dragged there, and need not travel.
     */
    function tap(square, carried) {
      var taps = Entry.advance(entry, square);
      if (!taps) return enter(entry.taps, square);
      var before = entry;
      var next = Entry.at(legal, pieces, taps, null);
      var complete = Entry.complete(next);
      var dropped = carried && taps.length === before.taps.length + 1;
      var covered = dropped ? next.path.length : Math.max(before.path.length, 1);
      if (complete.length === 1) return send(complete[0], covered);
      enter(taps);
      if (next.path.length > covered) scenery.animate(before.pieces, { path: next.path.slice(covered - 1) });
    }

    /** @param {string | null} square */
    function lift(square) {
      var place = Entry.liftable(entry, square);
      if (place && entry.path.length < 2) enter(square ? [square] : []);
      return place;
    }

    /** @param {string | null} square */
    function putDown(square) {
      var taps = square && Entry.advance(entry, square);
      if (square && taps && taps.length > entry.taps.length) tap(square, true);
      else enter(entry.taps, square || undefined);
    }

    function cancel() {
      enter([]);
    }

    /** @param {MovePlan | null} plan */
    function decide(plan) {
      if (plan) send(plan, entry.path.length);
      else cancel();
    }

    /** @param {BoardView} view */
    function show(view) {
      var next = design.pieces ? design.pieces(view.position) : view.position.pieces;
      var key = [spell(next), view.legal, view.lastMove, view.side].join("|");
      var isNewHint = hint !== (view.hint || null);
      hint = view.hint || null;
      // A piece that was picked before the hint came might hide it.
      if (key === shown) return isNewHint ? cancel() : undefined;
      var before = pieces;
      var played = view.animate && view.lastMove && Entry.plan(design, view.lastMove, before);
      shown = key;
      position = view.position;
      pieces = next;
      previous = view.lastMove ? Entry.plan(design, view.lastMove, pieces) : null;
      legal = view.legal.map(function (move) {
        return Entry.plan(design, move, pieces);
      });
      gestures.forget();
      scenery.face(view.side);
      enter([]);
      // Only a move that leads here from what was on show: not the player's own again, nor one after a gap.
      if (!played || !before[played.path[0]] || spell(before) === spell(next)) return;
      if (spell(Entry.after(before, played)) === spell(next)) scenery.animate(before, played);
    }

    return { show: show };
  }

  build.rules = design.rules;
  build.notate = design.notate;
  build.material = design.material;
  build.saysHints = true;
  return build;
};
