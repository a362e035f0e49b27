/** The front page's rows: a picture, a title and a line or two. */
Bande.events = (function () {
  "use strict";

  /** Of each list under "What is on". The rest are behind a button. */
  var MOST = 3;

  var dom = Bande.dom, make = dom.make;
  /** @type {{[list: string]: boolean}} */
  var unfolded = {};

  /** @param {string} game */
  function picture(game) {
    var image = new Image();
    image.alt = "";
    image.src = String(dom.byId("game-" + game).dataset.picture);
    return image;
  }

  /** A line breaks between its terms rather than within one. @param {string} line */
  function terms(line) {
    /** @type {(Node | string)[]} */
    var parts = [];
    line.split(" · ").forEach(function (term, index, all) {
      parts.push(make("span", "term", [index + 1 < all.length ? term + " ·" : term]), " ");
    });
    return parts;
  }

  /** @param {Row} told */
  function row(told) {
    var body = make(told.page ? "a" : "p", "", [
      told.picture,
      make("b", "", [told.title]),
      make("span", told.lively ? "lively" : "", terms(told.state)),
      told.terms ? make("span", "", terms(told.terms)) : null
    ]);
    body.id = told.id;
    if (told.page) body.setAttribute("href", Bande.page.settings.root + told.page);
    return make("li", "", [body, told.button || null]);
  }

  /**
   * @template T
   * @param {string} list @param {T[]} all @param {(one: T) => Row} describe
   */
  function show(list, all, describe) {
    var shown = unfolded[list] || all.length <= MOST + 1 ? all : all.slice(0, MOST), isRebuilt = false;
    dom.rebuild(list, [all, shown.length], function (element) {
      isRebuilt = true;
      var rows = shown.map(describe).map(row);
      if (shown === all) return rows;
      var more = make("button", "", [Bande.page.t("{count} more", { count: all.length - MOST })]);
      more.id = list + "-more";
      more.onclick = function () {
        unfolded[list] = true;
        show(list, all, describe);
        /** @type {HTMLElement} */ (element.children[MOST].querySelector("a, button")).focus();
      };
      return rows.concat(make("li", "more", [more]));
    });
    // A tap that was meant for what lay there before must not agree to a stake.
    if (isRebuilt) Bande.taps.rest(dom.byId("events"));
  }

  Bande.link.observe({ onStatus: dom.mark.bind(null, "events", "expecting", false) });

  return { picture: picture, row: row, show: show };
})();
