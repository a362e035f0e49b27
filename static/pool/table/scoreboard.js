/** The player bar, the coins, the potted balls and the round. */
Bande.scoreboard = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, number = Bande.page.number;

  /** The line under a login. @param {TableView} view @param {number} index */
  function caption(view, index) {
    var status = view.status, seat = status.seats[index], you = status.you === index;
    var until = (view.live.away_until || [])[index];
    if (!seat) return { text: "", away: false };
    if (until && !you) {
      var seconds = Bande.words.secondsUntil(until, view);
      return { text: t("Away · {seconds} s", { seconds: seconds }), away: true };
    }
    var open = status.state === "playing" ? t("No group") : "";
    var role = seat.group ? { solids: t("Solids"), stripes: t("Stripes") }[seat.group] : open;
    return { text: [you ? t("You") : "", role].filter(Boolean).join(" · "), away: false };
  }

  function calculatorSign() {
    var sign = make("span", "calculator", ["%"]);
    sign.title = t("Sees the chance of potting");
    sign.setAttribute("role", "img");
    return sign;
  }

  /** @param {TableView} view @param {number} index @param {number[]} potted */
  function player(view, index, potted) {
    var status = view.status, seat = status.seats[index], id = "seat-" + index;
    var group = seat && seat.group, line = caption(view, index);
    var balls = group ? Bande.groups.BALLS[group] : [];
    var left = balls.filter(function (ball) {
      return potted.indexOf(ball) < 0;
    });
    if (group && !left.length && potted.indexOf(8) < 0) balls = left = [8];
    Bande.dom.mark(id, "active", status.state === "playing" && status.turn === index);
    var who = seat && [seat.login, seat.rank, seat.calculator, seat.avatar, seat.kind];
    Bande.ballRow.fill(id, [who, line, left], function (icon) {
      var sockets = [0, 1, 2, 3, 4, 5, 6].map(function (place) {
        return make("span", "socket", [left.indexOf(balls[place]) < 0 ? null : icon(balls[place])]);
      });
      return Bande.namePlate(seat).concat(
        seat && seat.calculator ? calculatorSign() : [],
        make("span", line.away ? "group label away" : "group label", [line.text || null]),
        make("span", "balls", sockets)
      );
    });
  }

  /** @param {PoolStatus} status */
  function terms(status) {
    return [
      status.rules === "standard" ? t("Standard rules") : t("Classic rules"),
      status.blind ? t("Stake {blind} each", { blind: number(status.blind) }) : t("No stake"),
      t("{seconds} s a turn", { seconds: status.turn_time })
    ].join(" · ");
  }

  /** @param {TableView} view */
  function render(view) {
    var status = view.status, dom = Bande.dom, shooter = Bande.groups.shooter(status);
    var potted = Bande.groups.objectBalls(status.pocketed);
    player(view, 0, potted);
    player(view, 1, potted);
    dom.text("table-name", status.name);
    dom.show("pot-line", status.blind > 0);
    dom.text("pot", number(status.pot));
    dom.text("balance", status.balance === null ? "" : number(status.balance));
    dom.text("round", status.game === null ? "–" : number(status.round));
    dom.text("turn", shooter ? Bande.page.called(shooter.login) : "–");
    dom.text("rules-note", terms(status));
    Bande.ballRow.fill("potted", potted, function (icon) {
      var sockets = [];
      for (var i = 0; i < 15; i++) sockets.push(make("span", "socket", [potted[i] ? icon(potted[i]) : null]));
      return sockets;
    });
  }

  return { render: render };
})();
