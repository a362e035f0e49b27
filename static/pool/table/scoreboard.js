/** The player bar, the coins, the potted balls and the round. */
Bande.scoreboard = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make, number = Bande.page.number;

  /** @param {PoolStatus} status @param {number} index @param {number[]} potted */
  function player(status, index, potted) {
    var seat = status.seats[index], id = "seat-" + index;
    var group = seat && seat.group, you = status.you === index;
    var balls = group ? Bande.groups.BALLS[group] : [];
    var left = balls.filter(function (ball) {
      return potted.indexOf(ball) < 0;
    });
    var playing = status.state === "playing";
    if (group && !left.length && potted.indexOf(8) < 0) balls = left = [8];
    Bande.dom.byId(id).classList.toggle("active", playing && status.turn === index);
    Bande.parts.rebuild(id, [seat && [seat.login, seat.rank], group, you, left, playing], function (icon) {
      var roles = { solids: t("Solids"), stripes: t("Stripes"), open: playing ? t("No group") : "" };
      var role = roles[group || "open"];
      var sockets = [0, 1, 2, 3, 4, 5, 6].map(function (place) {
        return make("span", "socket", [left.indexOf(balls[place]) < 0 ? null : icon(balls[place])]);
      });
      return [
        Bande.dom.avatar(seat),
        make("span", "name", [
          make("b", seat ? "" : "muted", [seat ? seat.login : t("Free seat")]),
          seat && seat.rank !== "normal" ? make("span", "rank " + seat.rank.toLowerCase(), [seat.rank]) : null
        ]),
        make("span", "group label", [[you ? t("You") : "", role].filter(Boolean).join(" · ")]),
        make("span", "balls", sockets)
      ];
    });
  }

  /** @param {PoolStatus} status */
  function render(status) {
    var parts = Bande.parts, shooter = Bande.groups.shooter(status);
    var potted = status.pocketed.map(function (pot) {
      return pot[0];
    }).filter(Boolean);
    player(status, 0, potted);
    player(status, 1, potted);
    parts.text("table-name", status.name);
    parts.text("pot", number(status.pot));
    parts.text("balance", status.balance === null ? "" : number(status.balance));
    parts.text("round", status.game === null ? "–" : number(status.round));
    parts.text("turn", shooter ? shooter.login : "–");
    parts.text("rules-terms", t("Stake {blind} each · {seconds} s a turn", {
      blind: number(status.blind),
      seconds: status.turn_time
    }));
    parts.rebuild("potted", potted, function (icon) {
      var sockets = [];
      for (var i = 0; i < 15; i++) sockets.push(make("span", "socket", [potted[i] ? icon(potted[i]) : null]));
      return sockets;
    });
  }

  return { render: render };
})();
