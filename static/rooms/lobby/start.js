/** The dialog that opens a room. */
(function () {
  "use strict";

  var byId = Bande.dom.byId;
  var USUAL_CLOCK = "10+5", FIRST_LEVEL = "1";
  var form = /** @type {HTMLFormElement} */ (byId("start-form"));
  var terms = /** @type {HTMLFieldSetElement | null} */ (document.getElementById("start-terms"));
  var game = "";

  function chosen() {
    var computer = form.against.value === "computer", clock = form.clock.value.split("+").map(Number);
    var serious = Boolean(terms) && !computer, slow = serious && form.pace.value === "slow";
    return {
      game: game,
      side: form.side.value,
      computer: computer,
      level: computer ? Number(form.level.value) : undefined,
      days: slow ? Number(form.days.value) : undefined,
      clock: clock[0] && !slow ? { minutes: clock[0], increment: clock[1] } : undefined,
      stake: serious ? Number(form.stake.value) : 0,
      rated: serious && form.rated.checked,
      name: Bande.guestName.given()
    };
  }

  /** Leaves only those choices that go together. */
  function adjust() {
    var choice = chosen(), slow = Boolean(choice.days), timed = !slow && (choice.rated || choice.stake > 0);
    Bande.guestName.ask(!choice.computer);
    Bande.dom.show("start-level", choice.computer);
    if (terms) {
      terms.hidden = terms.disabled = choice.computer;
      Bande.dom.show("start-pace", !choice.computer);
      Bande.dom.show("start-days", slow);
      Bande.dom.show("start-slow", slow);
      Bande.dom.show("start-live", !slow);
    }
    Bande.dom.show("start-clock", !slow);
    if (timed && !choice.clock) form.clock.value = USUAL_CLOCK;
    form.clock[0].disabled = timed;
    Bande.dom.text("start-error", "");
  }

  form.oninput = adjust;
  form.onsubmit = function (event) {
    event.preventDefault();
    if (chosen().computer) Bande.memory.keep("board-level-" + game, form.level.value);
    Bande.sheets.send("start", "/api/rooms", chosen(), function (room) { return "/rooms/" + room.code; });
  };
  document.addEventListener("click", function (event) {
    var opener = /** @type {Element} */ (event.target).closest("[data-room]");
    if (!opener) return;
    game = opener.getAttribute("data-room") || "";
    Bande.dom.text("start-title", opener.getAttribute("data-title") || "");
    form.level.value = Bande.memory.recall("board-level-" + game) || FIRST_LEVEL;
    adjust();
    Bande.sheets.open("start");
  });
})();
