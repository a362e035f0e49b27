/** A game that is part of a tournament: its page leads back there, and its card to the next game instead of a rematch. */
Bande.occasion = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;
  /** The panel's pages have no feed, and their own way back. */
  var isAdmin = !Bande.news;
  /** @type {Occasion | null} */
  var occasion = null;
  /** @type {Fixture[]} */
  var fixtures = [];

  /** @param {Occasion} own */
  function leadBack(own) {
    var link = dom.byId("lobby"), words = link.querySelector("span");
    link.setAttribute("href", Bande.page.settings.root + own.page);
    link.title = t("Back to the tournament");
    if (words) words.textContent = t("Tournament");
    else link.setAttribute("aria-label", link.title);
  }

  /** @param {{occasion?: Occasion | null}} status */
  function note(status) {
    if (isAdmin) return;
    if (status.occasion && !occasion) leadBack(status.occasion);
    occasion = status.occasion || null;
  }

  function fixture() {
    return fixtures.filter(function (one) { return occasion && one.page === occasion.page; })[0];
  }

  /** @param {CardStep} step What the game would offer. @returns {CardStep} */
  function amend(step) {
    if (!occasion || !(occasion.decided || step.action === "lobby")) return step;
    var next = fixture(), news = next && !next.table ? ": " + Bande.ownFixtures.state(next) : "";
    var isDue = Boolean(next) && next.state === "due" && Bande.ownFixtures.calls(next);
    return {
      title: step.title,
      note: occasion.name + news,
      call: isDue ? news : "",
      action: isDue ? "ready" : "back",
      label: isDue ? t("Ready") : t("Back to the tournament"),
      leaves: step.leaves
    };
  }

  function ready() {
    Bande.ownFixtures.send(fixture().api + "ready");
  }

  /** By the page's own way out, which gives up a seat at a table. */
  function back() {
    dom.byId("lobby").click();
  }

  function isDecided() {
    return Boolean(occasion && occasion.decided);
  }

  if (!isAdmin) {
    Bande.news.follow(function (news) {
      fixtures = news.tournaments;
    });
  }

  return { note: note, amend: amend, ready: ready, back: back, isDecided: isDecided };
})();
