/** The viewer's turn: holding, rolling, scoring and asking for a hint. */
Bande.kniffelTurn = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, dice = Bande.kniffelDice, FIELDS = Bande.kniffelNames.FIELDS;
  var DICE = 5;
  var click = Bande.sound.voice([[1300, 0.008, 0.25], [520, 0.015, 0.2]]);

  /** @param {KniffelHint} hint @param {number[]} faces */
  function inWords(hint, faces) {
    var kept = (hint.hold || []).map(function (index) {
      return faces[index];
    }).sort().join(", ");
    var rolling = kept ? t("Hold {dice} and roll.", { dice: kept }) : t("Roll all five again.");
    var advice = hint.field ? t("Score in {field}.", { field: FIELDS[hint.field] }) : rolling;
    if (hint.expected === null) return advice;
    return advice + " " + t("Expect about {points} in all.", { points: Math.round(hint.expected) });
  }

  /**
   * @param {RoomFeed} room @param {() => void} onChange
   * @returns {(view: KniffelView) => string} Gives the words of the hint, if there is one.
   */
  function attach(room, onChange) {
    var zero = dom.dialog("zero");
    /** @type {KniffelStatus} */
    var status;
    /** @type {number[]} */
    var held = [];
    /** @type {KniffelHint | null} */
    var hint = null;
    var moment = "", mine = false, busy = false;
    /** Until then, a tap on Roll is the second half of a double tap. */
    var restsUntil = 0;

    function canHold() {
      return mine && !busy && status.dice !== null && status.rolls_left > 0;
    }

    function canRoll() {
      return mine && !busy && status.rolls_left > 0 && held.length < DICE && Bande.page.elapsed() >= restsUntil;
    }

    /** @param {string} action @param {object} body */
    function act(action, body) {
      busy = true;
      room.act(action, body, function () {
        busy = false;
        onChange();
      });
      onChange();
    }

    dice.onTap(function (index) {
      if (!canHold()) return;
      if (held.indexOf(index) < 0) held.push(index);
      else held.splice(held.indexOf(index), 1);
      click(0.6);
      onChange();
    });
    dom.byId("roll").onclick = function () {
      if (!canRoll()) return;
      restsUntil = Bande.page.elapsed() + Bande.taps.REST_MS;
      act("roll", { held: held.slice().sort(), ply: status.ply });
    };
    dom.byId("sheet").onclick = function (event) {
      var field = /** @type {Element} */ (event.target).getAttribute("data-field");
      var would = mine && status.seats[Number(status.you)].would;
      if (!field || !would || busy) return;
      var save = act.bind(null, "save", { field: field, ply: status.ply });
      if (would[field]) return save();
      dom.text("zero-title", t("Score zero in {field}?", { field: FIELDS[field] }));
      dom.byId("zero-yes").onclick = save;
      zero.showModal();
    };
    dom.byId("hint").onclick = function () {
      var asked = moment;
      if (!mine || !status.dice) return;
      Bande.link.request(room.base + "hint", null, function (reply) {
        if (asked !== moment) return;
        if (reply.error) return dom.toast(reply.message);
        hint = reply;
        if (reply.hold && !busy) held = reply.hold.slice();
        onChange();
        var advised = document.getElementById("score-" + reply.field);
        (advised || dom.byId("roll")).focus();
      });
    };

    function takeNewDice() {
      var next = JSON.stringify([status.ply, status.dice, status.rolls_left]);
      if (next === moment) return;
      if (status.dice) dice.land(status.dice, status.held, moment !== "");
      dom.byId("rolled").textContent = status.dice ?
        t("Rolled {dice}. Rolls left: {count}.", { dice: status.dice.join(", "), count: status.rolls_left }) : "";
      moment = next;
      if (!status.dice) restsUntil = 0;
      held = status.dice ? status.held.slice() : [];
      hint = null;
      zero.close();
    }

    return function (view) {
      status = view.status;
      mine = view.myTurn;
      takeNewDice();
      dice.show(status.dice, status.rolls_left ? held : [], canHold());
      dom.show("roll", view.inPlay);
      dom.show("hint", view.inPlay);
      dom.text("roll-label", !mine || !status.dice ? t("Roll") : status.rolls_left ? t("Roll again") : t("No rolls left"));
      dom.attribute("rolls", "data-left", String(status.rolls_left));
      // Unlike `disabled`, this keeps the keyboard's place from turn to turn.
      dom.attribute("roll", "aria-disabled", String(!canRoll()));
      dom.attribute("hint", "aria-disabled", String(!mine || !status.dice));
      if (hint) dom.mark("score-" + hint.field, "advised", true);
      return hint && status.dice ? inWords(hint, status.dice) : "";
    };
  }

  return { attach: attach };
})();
