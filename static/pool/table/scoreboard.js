/** The player bar, the coins, the potted balls and the round. */
Bande.scoreboard = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, number = Bande.page.number;

  /** The line under a login. @param {TableView} view @param {number} index @param {string} role */
  function caption(view, index, role) {
    var status = view.status, seat = status.seats[index], you = status.you === index && status.kind !== "together";
    var until = (view.live.away_until || [])[index];
    if (!seat) return { text: "", away: false };
    if (until && !you) {
      var seconds = Bande.words.secondsUntil(until, view);
      var minutes = t("Away · {minutes} min", { minutes: Math.round(seconds / 60) });
      return { text: seconds >= 100 ? minutes : t("Away · {seconds} s", { seconds: seconds }), away: true };
    }
    return { text: [you ? t("You") : "", role].filter(Boolean).join(" · "), away: false };
  }

  function calculatorSign() {
    var sign = make("span", "calculator", ["%"]);
    sign.title = t("Sees the chance of potting");
    sign.setAttribute("role", "img");
    return sign;
  }

  /** @param {number} games @param {number} raceTo */
  function gamesSign(games, raceTo) {
    var sign = make("span", "games", [String(games)]);
    sign.title = t("{games} of {needed} games", { games: games, needed: raceTo });
    sign.setAttribute("role", "img");
    return sign;
  }

  /** @param {TableView} view @param {number} index */
  function player(view, index) {
    var status = view.status, seat = status.seats[index], id = "seat-" + index, plain = status.equipment === "carom";
    var card = Bande.discipline(status).card(status, index), line = caption(view, index, card.role);
    var games = seat && status.race_to > 1 ? status.score.games[index] : null;
    Bande.dom.mark(id, "active", status.state === "playing" && status.turn === index);
    var who = seat && [seat.login, seat.rank, seat.calculator, seat.avatar, seat.kind];
    Bande.ballRow.fill(id, [who, line, card, games, plain], function (icon) {
      return Bande.namePlate(seat).concat(
        seat && seat.calculator ? calculatorSign() : [],
        make("span", line.away ? "group label away" : "group label", [line.text || null]),
        make("span", "balls", card.balls.map(function (ball) {
          return make("span", "socket", [ball === null ? null : icon(ball, plain)]);
        }).concat(card.count ? make("b", "", [card.count]) : [])),
        games === null ? [] : gamesSign(games, status.race_to)
      );
    });
  }

  /** The potted balls, or in carom the cushions so far. @param {PoolStatus} status */
  function tray(status) {
    var potting = Bande.discipline(status).potting, potted = Bande.groups.objectBalls(status.pocketed);
    var cushions = status.run ? status.run.cushions.length : 0;
    Bande.dom.text("tray-title", potting ? t("Potted balls") : t("Cushions"));
    Bande.ballRow.fill("potted", [potting, potted, cushions], function (icon) {
      var sockets = [];
      for (var i = 0; i < (potting || 3); i++) {
        sockets.push(make("span", i < cushions ? "socket lit" : "socket", [potted[i] ? icon(potted[i]) : null]));
      }
      return sockets;
    });
  }

  /** @param {PoolStatus} status */
  function terms(status) {
    var rules = status.rules === "standard" ? t("Standard rules") : t("Classic rules");
    return [
      status.equipment === "classic" ? rules : "",
      Bande.words.game(status),
      status.blind ? t("Stake {blind} each", { blind: number(status.blind) }) : t("No stake"),
      status.kind === "together" ? "" : t("{seconds} s a turn", { seconds: status.turn_time })
    ].filter(Boolean).join(" · ");
  }

  /** @param {TableView} view */
  function render(view) {
    var status = view.status, dom = Bande.dom, shooter = Bande.groups.shooter(status);
    var round = status.race_to > 1 ? Math.max.apply(null, status.score.innings) : status.round;
    player(view, 0);
    player(view, 1);
    tray(status);
    dom.text("table-name", status.name);
    dom.show("pot-line", status.blind > 0);
    dom.text("pot", number(status.pot));
    dom.text("balance", status.balance === null ? "" : number(status.balance));
    dom.text("round-title", status.discipline === "carom" ? t("Inning") : t("Round"));
    dom.text("round", status.game === null ? "–" : number(round));
    dom.text("rules-title", t("How to play: {game}", { game: Bande.discipline(status).title(status) }));
    dom.text("turn", shooter ? Bande.page.called(shooter.login) : "–");
    dom.text("rules-note", terms(status));
  }

  return { render: render };
})();
