/** Small pieces that several parts of the page show. */
Bande.tournamentParts = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make;

  /** @param {Entrant} entrant */
  function plate(entrant) {
    return Bande.namePlate({ login: entrant.login, rank: entrant.rank, avatar: entrant.avatar, kind: "account" });
  }

  /** @param {number} amount */
  function coins(amount) {
    return make("span", "coins", [Bande.page.number(amount)]);
  }

  /** @param {string} id Keeps the focus through a redraw. @param {string} page @param {string} words */
  function link(id, page, words) {
    var anchor = make("a", "button small", [words]);
    anchor.id = id;
    anchor.setAttribute("href", Bande.page.settings.root + page);
    return anchor;
  }

  /** @param {string} id @param {string} className @param {(Node | string | null)[]} children @param {() => void} press */
  function button(id, className, children, press) {
    var element = make("button", className, children);
    element.id = id;
    element.onclick = press;
    return element;
  }

  /** 2.5 is 2½. @param {number} value */
  function points(value) {
    return value % 1 === 0.5 ? (Math.floor(value) || "") + "½" : Bande.page.number(value);
  }

  /** @param {number} minutes */
  function span(minutes) {
    if (minutes % 1440) return t("{minutes} min", { minutes: minutes });
    return minutes === 1440 ? t("1 day") : t("{days} days", { days: minutes / 1440 });
  }

  /** @param {Entrant} entrant Empty for one who is still there. */
  function absence(entrant) {
    return entrant.left ? { withdrew: t("Withdrew"), absent: t("Absent"), removed: t("Removed") }[entrant.left] : "";
  }

  return { plate: plate, coins: coins, link: link, button: button, points: points, span: span, absence: absence };
})();
