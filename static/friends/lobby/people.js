/** Who is here: faces on the front page, or the players' page with its list and its search. */
Bande.people = (function () {
  "use strict";

  var REFRESH_MS = 6000, TYPING_MS = 250;

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, root = Bande.page.settings.root;
  var search = /** @type {HTMLInputElement | null} */ (document.getElementById("people-search"));
  var list = dom.byId(search ? "people" : "faces");
  var offline = /** @type {HTMLInputElement | null} */ (document.getElementById("appear-offline"));
  /** @type {Record<string, string>} */
  var titles = JSON.parse(list.getAttribute("data-titles") || "");
  /** @type {string[]} */
  var blocked = [];
  var timer = 0, asked = 0;

  /** @type {(className: string, page: string, children: (Node | string)[], id: string) => HTMLElement} */
  function link(className, page, children, id) {
    var element = make("a", className, children);
    element.id = id;
    element.setAttribute("href", root + page);
    return element;
  }

  /** @type {(person: Person, name: string, label: string, className: string) => HTMLElement} */
  function deed(person, name, label, className) {
    var button = make("button", "button small " + className, [label]);
    button.id = name + "-" + person.login;
    button.setAttribute("data-deed", name);
    button.setAttribute("data-login", person.login);
    return button;
  }

  /** @param {Person} person */
  function actions(person) {
    var page = person.playing && person.playing.page, login = person.login;
    if (person.tie === "asking") return [deed(person, "befriend", t("Accept"), "primary"), deed(person, "unfriend", t("Decline"), "")];
    if (person.tie === "blocked") return [deed(person, "unblock", t("Unblock"), "")];
    return [
      page ? link("button small", page, [t("Watch")], "watch-" + login) : null,
      link("button small", "/challenge?to=" + login, [t("Challenge")], "challenge-" + login)
    ];
  }

  /** @param {Person} person */
  function row(person) {
    var plate = Bande.namePlate(person), tie = person.tie && {
      friend: t("Friend"), asked: t("Request sent"), asking: t("Would like to be your friend"), blocked: t("Blocked")
    }[person.tie];
    var state = person.playing ? titles[person.playing.game] : person.online ? t("Online") : t("Offline");
    var words = make("p", "", [plate[1], make("span", "muted", [person.tie === "asking" ? tie : [state, tie].filter(Boolean).join(" · ")])]);
    var profile = link(person.online ? "person is-here" : "person", "/players/" + person.login, [plate[0], words], "person-" + person.login);
    return make("li", "card", [profile, make("span", "row", actions(person))]);
  }

  /** It leads to the profile, which has the rest. @param {Person} person */
  function face(person) {
    var plate = Bande.namePlate(person), state = person.playing ? titles[person.playing.game] : t("Online");
    var words = make("p", "", [plate[1], make("span", "muted", [state])]);
    return make("li", "", [link("person is-here", "/players/" + person.login, [plate[0], words], "person-" + person.login)]);
  }

  /** @param {{players: Person[], blocked: string[], hidden: boolean}} reply @param {string} typed */
  function show(reply, typed) {
    var shown = reply.players.filter(function (person) { return search || person.online; });
    list.setAttribute("data-empty", typed ? t("Nobody has that name.") : t("Nobody else is online just now."));
    dom.rebuild(list.id, shown, function () { return shown.map(search ? row : face); });
    blocked = reply.blocked;
    document.dispatchEvent(new Event("people"));
    if (!offline) return;
    offline.checked = reply.hidden;
    offline.disabled = false;
    dom.show("blocked", blocked.length > 0);
    dom.rebuild("blocked", blocked, function (line) {
      return /** @type {(Node | string | null)[]} */ ([line.getAttribute("data-label")]).concat(blocked.map(function (login) {
        return link("", "/players/" + login, [login], "blocked-" + login);
      }));
    });
  }

  function load() {
    var typed = search ? search.value.trim() : "", number = ++asked;
    clearTimeout(timer);
    if (document.hidden) return;
    Bande.link.request("/api/players?q=" + encodeURIComponent(typed), null, function (reply, pauseMs) {
      if (number !== asked) return;
      if (!reply.error) show(reply, typed);
      timer = setTimeout(load, Math.max(REFRESH_MS, pauseMs));
    });
  }

  if (search) {
    search.oninput = function () {
      clearTimeout(timer);
      timer = setTimeout(load, TYPING_MS);
    };
  }
  if (offline) {
    offline.onchange = function () {
      asked++;
      Bande.link.request("/api/me/visibility", { hidden: Boolean(offline && offline.checked) }, function (reply) {
        if (reply.error) dom.toast(reply.message);
        load();
      });
    };
  }
  document.addEventListener("visibilitychange", load);
  load();

  return { load: load, blocked: function () { return blocked; } };
})();
