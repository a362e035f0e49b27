/** The strip's lines: a game or a tournament that calls, a challenge or a notice. */
Bande.stripRows = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make;

  /** @param {string} id @param {string} page @param {string} className @param {(Node | string | null)[]} children */
  function link(id, page, className, children) {
    var element = make("a", className, children);
    element.id = id;
    element.setAttribute("href", Bande.page.settings.root + page);
    return element;
  }

  /** @param {string} list @param {Call} asking */
  function fixture(list, asking) {
    var id = list + asking.page, answer = asking.answer, button = answer ? make("button", "button primary", [answer.label]) : null;
    if (button && answer) {
      button.id = id + "-answer";
      button.setAttribute("aria-describedby", id);
      button.onclick = Bande.ownFixtures.send.bind(null, answer.path);
    }
    return make("li", "strip-call strip-fixture" + (asking.due ? " due" : ""), [
      link(id, asking.page, "strip-words", [make("b", "", [asking.name]), " ", make("span", "", [asking.state])]),
      Bande.countdown.create(asking.deadline),
      button
    ]);
  }

  /** @param {string} list The ids within it begin with this. @param {Call} game */
  function call(list, game) {
    if (game.answer !== undefined) return fixture(list, game);
    return make("li", game.due ? "strip-call due" : "strip-call", [
      link(list + game.page, game.page, "", [
        make("span", "strip-words", [make("b", "", [game.name]), " ", make("span", "", [game.state])]), " ",
        Bande.countdown.create(game.deadline), " ",
        make("span", "button primary strip-go", [make("span", "", [t("Return")])])
      ])
    ]);
  }

  /** @param {string} list @param {Notice} told @param {() => void} dismiss */
  function notice(list, told, dismiss) {
    var id = list + "-" + told.number, words = make("p", "strip-words", [told.text]);
    var close = make("button", "button strip-cross", [make("span", "unseen", [t("Dismiss")])]);
    var more = told.page === "/" ? null : link(id + "-link", told.page, "button strip-go", [make("span", "", [t("View")])]);
    words.id = id;
    close.id = id + "-dismiss";
    close.title = t("Dismiss");
    close.onclick = dismiss;
    close.setAttribute("aria-describedby", id);
    if (more) more.setAttribute("aria-describedby", id);
    return make("li", "strip-notice " + told.kind, [words, make("div", "strip-deeds", [more, close])]);
  }

  /** @param {string} list @param {Challenge} asked */
  function challenge(list, asked) {
    var id = list + "-" + asked.id, who = { game: asked.title, name: asked.sent ? asked.to || "" : asked.from };
    var waiting = asked.to ? t("{game}: waiting for {name}", who) : t("{game}: waiting for anyone", who);
    var words = make("p", "strip-words", [
      make("b", "", [asked.sent ? waiting : t("{game}: {name} challenges you", who)]), " ",
      make("span", "", [Bande.challenges.terms(asked)])
    ]);
    var no = make("button", "button strip-cross", [make("span", "unseen", [asked.sent ? t("Take back") : t("Decline")])]);
    var yes = asked.sent ? null : make("button", "button primary", [t("Accept")]);
    words.id = id;
    no.title = String(no.textContent);
    [no, yes].forEach(function (button, accepts) {
      if (!button) return;
      button.id = id + "-" + accepts;
      button.setAttribute("aria-describedby", id);
      button.onclick = (accepts ? Bande.challenges.accept : Bande.challenges.decline).bind(null, asked);
    });
    return make("li", "strip-notice strip-challenge" + (asked.sent ? "" : " due"), [words, make("div", "strip-deeds", [yes, no])]);
  }

  return { call: call, challenge: challenge, notice: notice };
})();
