/** Pool's sheet. The browser remembers its game and its table, and the picture's button plays those too. */
Bande.poolHost = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, root = Bande.page.settings.root, NAME = "pool-name";
  var form = /** @type {HTMLFormElement} */ (dom.byId("pool-form"));
  /** Each has its discipline, equipment and level. @type {[string, string, number][]} */
  var resumable = JSON.parse(dom.byId("pool-games").getAttribute("data-resumable") || "");
  var table = Bande.memory.recall("pool-equipment") || "classic", opening = String(dom.byId("pool-submit").textContent);
  /** Terms that are sent to the computer replace an unfinished game with other terms, so only chosen ones are. */
  var hasOwnTerms = false;

  function wish() {
    var game = form.discipline.value;
    return { discipline: game, equipment: game === "carom" ? "carom" : form.equipment.value };
  }

  /** Whether an unfinished game of the chosen kind waits at this level. @param {number} level */
  function canResume(level) {
    return resumable.some(function (game) {
      return game[0] === wish().discipline && game[1] === wish().equipment && game[2] === level;
    });
  }

  function resumes() {
    return form.against.value === "computer" && !hasOwnTerms && canResume(Number(form.level.value));
  }

  /** Leaves only those choices that go together. Only 8-ball is played on the classic table. */
  function adjust() {
    var game = form.discipline.value;
    form.equipment[0].disabled = game !== "pool";
    form.equipment.value = game !== "pool" && table === "classic" ? "7ft" : table;
    Bande.termsForm.adjust(form, [game, wish().equipment, form.against.value]);
    Bande.guestName.ask(form.against.value === "friend", NAME);
    dom.text("pool-submit", resumes() ? t("Resume game") : opening);
    dom.attribute("practise", "href", root + "/pool/practice?discipline=" + game + "&equipment=" + wish().equipment);
    dom.text("pool-error", "");
  }

  /** The page would go on with a game that it has kept under this query. @param {string} query */
  function beginTogether(query) {
    try {
      sessionStorage.removeItem("bande.together" + query);
    } catch (blocked) {
      // Then it has kept none.
    }
    Bande.sheets.leaveFor(root + "/pool/together" + query);
  }

  form.oninput = function (event) {
    var input = /** @type {HTMLInputElement} */ (event.target);
    if (input.name === "equipment") table = input.value;
    if (input.name === "equipment" || input.name === "discipline") Bande.memory.keep("pool-" + input.name, input.value);
    hasOwnTerms = hasOwnTerms || ["race_to", "cushions", "points"].indexOf(input.name) >= 0;
    adjust();
  };
  form.onsubmit = function (event) {
    var terms = Bande.termsForm.read(form), against = form.against.value;
    event.preventDefault();
    delete terms.against;
    if (against === "together") {
      return beginTogether("?" + Object.keys(terms).map(function (name) {
        return name + "=" + terms[name];
      }).join("&"));
    }
    terms.name = Bande.guestName.given(NAME);
    if (resumes()) terms = { level: terms.level, discipline: terms.discipline, equipment: wish().equipment };
    Bande.sheets.send("pool", "/api/pool/" + (against === "friend" ? "invite" : "computer"), terms, function (reply) {
      return "/pool/" + reply.id;
    });
  };
  dom.byId("more-pool").onclick = function () {
    adjust();
    Bande.sheets.open("pool");
  };
  // The browser must not put back other choices than the remembered ones.
  form.setAttribute("autocomplete", "off");
  form.discipline.value = Bande.memory.recall("pool-discipline") || "pool";
  adjust();

  return { wish: wish, canResume: canResume, form: form };
})();
