/** What fields, players and results are called. */
Bande.kniffelNames = (function () {
  "use strict";

  var t = Bande.page.t;
  /** In the card's order. @type {{[field: string]: string}} */
  var FIELDS = {
    ones: t("Ones"),
    twos: t("Twos"),
    threes: t("Threes"),
    fours: t("Fours"),
    fives: t("Fives"),
    sixes: t("Sixes"),
    threeOfAKind: t("3 of a kind"),
    fourOfAKind: t("4 of a kind"),
    fullHouse: t("Full house"),
    smallStraight: t("Small straight"),
    largeStraight: t("Large straight"),
    kniffel: "Kniffel",
    chance: t("Chance")
  };

  /** Namesakes are numbered. @param {Player[]} seats @param {number} seat */
  function name(seats, seat) {
    var login = seats[seat].login;
    var namesakes = seats.filter(function (other) {
      return other.login === login;
    });
    return Bande.page.called(login) + (namesakes.length > 1 ? " " + (namesakes.indexOf(seats[seat]) + 1) : "");
  }

  /** @param {{seats: KniffelSeat[], winners: number[]}} outcome @param {number | null} you */
  function verdict(outcome, you) {
    var seats = outcome.seats, winners = outcome.winners, names = winners.map(name.bind(null, seats));
    if (seats.length === 1) return t("Final score: {points}", { points: seats[0].total });
    if (names.length > 1) return t("{names} and {last} share the win", { last: String(names.pop()), names: names.join(", ") });
    return winners[0] === you ? t("You win!") : t("{name} wins", { name: names[0] });
  }

  return { FIELDS: FIELDS, name: name, verdict: verdict };
})();
