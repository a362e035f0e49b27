/** The ways into a game: joining one, opening one, or playing at once. */
(function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, settings = Bande.page.settings;
  var form = /** @type {HTMLFormElement} */ (dom.byId("create-form"));
  var nameForm = /** @type {HTMLFormElement | null} */ (document.getElementById("name-form"));

  /** @param {string} path @param {object} body @param {string[]} steps Actions to take in the room before entering it. */
  function enter(path, body, steps) {
    Bande.link.enter(path, body, function (room) {
      if (steps.length) enter("/api/rooms/" + room.code + "/" + steps[0], {}, steps.slice(1));
      else location.assign(settings.root + "/rooms/" + room.code);
    });
  }

  function isNamed() {
    return !nameForm || nameForm.reportValidity();
  }

  /** @param {string} title */
  function join(title) {
    if (isNamed()) enter("/api/rooms/kniffel/join", { title: title, name: Bande.guestName.given() }, []);
  }

  /** @param {string} title @param {number} size @param {string | undefined} name @param {string[]} steps */
  function create(title, size, name, steps) {
    var complete = form.mode.value === "full";
    enter("/api/rooms", { game: "kniffel", title: title, size: size, complete: complete, name: name }, steps);
  }

  /** Asks for no names: a game's must only be unique. @param {number} size @param {string[]} steps */
  function playAtOnce(size, steps) {
    var title = t("Table {number}", { number: 10000 + Math.floor(Math.random() * 90000) });
    create(title, size, nameForm ? Bande.guestName.given() || t("Guest") : undefined, steps);
  }

  /** @param {News} news */
  function offerReturn(news) {
    var own = news.games.filter(function (one) {
      return one.game === "kniffel";
    })[0];
    dom.show("seated", Boolean(own));
    if (own) dom.attribute("return", "href", settings.root + own.page);
  }

  form.onsubmit = function (event) {
    event.preventDefault();
    var title = /** @type {HTMLInputElement} */ (dom.byId("title")).value.trim();
    if (isNamed()) create(title, Number(form.size.value), Bande.guestName.given(), []);
  };
  if (nameForm) {
    nameForm.onsubmit = function (event) {
      event.preventDefault();
    };
  }
  dom.byId("play-alone").onclick = function () {
    playAtOnce(1, ["start"]);
  };
  dom.byId("play-computer").onclick = function () {
    playAtOnce(2, ["add_computer", "start"]);
  };
  Bande.lobby.follow("rooms", function (/** @type {{kniffel: {games: KniffelListing[]}}} */ rooms) {
    Bande.kniffelList.show(rooms.kniffel.games, join);
  });
  Bande.news.follow(offerReturn);
  Bande.guestName.ask(true);
})();
