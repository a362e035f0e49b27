/** The card on which a host sets up a game: with a friend, at one device, or against the computer. */
(function () {
  "use strict";

  var byId = Bande.dom.byId, root = Bande.page.settings.root, NAME = "pool-name";
  var dialog = Bande.dom.dialog("pool"), form = /** @type {HTMLFormElement} */ (byId("pool-form"));
  var button = /** @type {HTMLButtonElement} */ (byId("pool-start"));

  /** Leaves only those choices that go together. */
  function adjust() {
    var game = form.discipline.value;
    Bande.termsForm.adjust(form, [game, form.against.value]);
    form.equipment[0].disabled = game !== "pool";
    if (game !== "pool" && form.equipment.value === "classic") form.equipment.value = "7ft";
    Bande.guestName.ask(form.against.value === "friend", NAME);
    Bande.dom.text("pool-error", "");
  }

  /** The page would go on with a game that it has kept under this query. @param {string} query */
  function beginTogether(query) {
    try {
      sessionStorage.removeItem("bande.together" + query);
    } catch (blocked) {
      // Then it has kept none.
    }
    location.assign(root + "/pool/together" + query);
  }

  form.oninput = adjust;
  form.onsubmit = function (event) {
    var terms = Bande.termsForm.read(form), against = form.against.value;
    event.preventDefault();
    delete terms.against;
    if (against === "together") {
      dialog.close();
      return beginTogether("?" + Object.keys(terms).map(function (name) {
        return name + "=" + terms[name];
      }).join("&"));
    }
    terms.name = Bande.guestName.given(NAME);
    button.disabled = true;
    Bande.link.request("/api/pool/" + (against === "friend" ? "invite" : "computer"), terms, function (reply) {
      button.disabled = false;
      if (reply.error) return Bande.dom.text("pool-error", reply.message);
      dialog.close();
      location.assign(root + "/pool/" + reply.id);
    });
  };
  byId("pool-cancel").onclick = function () {
    dialog.close();
  };
  document.addEventListener("click", function (event) {
    var opener = /** @type {Element} */ (event.target).closest("[data-host]"), wish = Bande.poolChoice.wish();
    if (!opener) return;
    form.against.value = opener.getAttribute("data-host");
    form.discipline.value = wish.discipline;
    form.equipment.value = wish.equipment;
    adjust();
    dialog.showModal();
  });
})();
