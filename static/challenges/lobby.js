/** The lobby's list of challenges that anyone may accept. */
(function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, own = Bande.page.settings.page.login;
  /** @type {Record<string, string>} */
  var titles = JSON.parse(Bande.dom.byId("open-challenges").getAttribute("data-titles") || "");
  /** @type {Challenge[]} */
  var open = [];

  /** @param {Challenge} challenge @returns {Row} */
  function row(challenge) {
    var isOwn = challenge.from === own, button = make("button", isOwn ? "button small" : "button small primary", [
      isOwn ? t("Take back") : t("Accept")
    ]);
    button.id = "open-" + challenge.id;
    button.setAttribute("aria-describedby", "challenge-" + challenge.id);
    button.onclick = function () {
      if (!own) location.assign(Bande.page.settings.root + "/login?next=/");
      else if (isOwn) Bande.challenges.decline(challenge);
      else Bande.challenges.accept(challenge);
    };
    return {
      id: "challenge-" + challenge.id,
      picture: Bande.events.picture(challenge.game),
      title: titles[challenge.game] + " · " + challenge.from,
      state: t("Open challenge"),
      lively: true,
      terms: Bande.challenges.terms(challenge),
      button: button
    };
  }

  function show() {
    var shown = open.filter(function (challenge) { return Bande.people.blocked().indexOf(challenge.from) < 0; });
    Bande.events.show("open-challenges", shown, row);
  }

  Bande.lobby.follow("challenges", function (listed) {
    open = listed;
    show();
  });
  document.addEventListener("people", show);
})();
