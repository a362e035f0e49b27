/** The lobby's list of challenges that anyone may accept. */
(function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, own = Bande.page.settings.page.login;
  /** @type {Record<string, string>} */
  var titles = JSON.parse(Bande.dom.byId("open-challenges").getAttribute("data-titles") || "");
  /** @type {Challenge[]} */
  var open = [];

  /** @param {Challenge} challenge */
  function row(challenge) {
    var isOwn = challenge.from === own, button = make("button", isOwn ? "button small" : "button small primary", [
      isOwn ? t("Take back") : t("Accept")
    ]);
    button.id = "open-" + challenge.id;
    button.onclick = function () {
      if (!own) location.assign(Bande.page.settings.root + "/login?next=/");
      else if (isOwn) Bande.challenges.decline(challenge);
      else Bande.challenges.accept(challenge);
    };
    return make("li", "card", [
      make("p", "", [make("b", "", [titles[challenge.game] + " · " + challenge.from]), make("span", "muted", [Bande.challenges.terms(challenge)])]),
      button
    ]);
  }

  function show() {
    var shown = open.filter(function (challenge) { return Bande.people.blocked().indexOf(challenge.from) < 0; });
    Bande.dom.rebuild("open-challenges", shown, function () { return shown.map(row); });
  }

  Bande.lobby.follow("challenges", function (listed) {
    open = listed;
    show();
  });
  document.addEventListener("people", show);
})();
