/** 8-ball on the page. */
Bande.eightBall = (function () {
  "use strict";

  var t = Bande.page.t;

  /** Without a seat, as in practice, all. @param {PoolStatus} status */
  function targets(status) {
    var seat = Bande.groups.shooter(status), own = Bande.groups.left(seat && seat.group, status.balls);
    if (!seat) return status.balls[8] ? own.concat(8) : own;
    return own.length ? own : [8];
  }

  /** @type {Discipline["card"]} */
  function card(status, index) {
    var seat = status.seats[index], group = seat && seat.group, potted = Bande.groups.objectBalls(status.pocketed);
    var left = [0, 1, 2, 3, 4, 5, 6].map(function (place) {
      var ball = group && Bande.groups.BALLS[group][place];
      return ball && potted.indexOf(ball) < 0 ? ball : null;
    });
    if (group && !left.some(Boolean) && potted.indexOf(8) < 0) left[0] = 8;
    var open = status.state === "playing" ? t("No group") : "";
    return { role: group ? { solids: t("Solids"), stripes: t("Stripes") }[group] : open, balls: left };
  }

  /** @param {PoolStatus} status */
  function advice(status) {
    if (status.may_rerack) return t("Play on, or break anew.");
    if (status.behind_line && !status.breaking) return t("Ball in hand behind the line. Shoot across it.");
    return "";
  }

  return /** @type {Discipline} */ ({
    title: function () { return t("8-ball"); }, targets: targets, card: card, advice: advice, potting: 15
  });
})();
