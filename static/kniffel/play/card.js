/** Kniffel's part in the card: who has come before the game, and how they placed after it. */
Bande.kniffelCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, words = Bande.kniffelNames;

  /** In a tournament the last player left has won, though they may play on. @param {KniffelStatus} status */
  function isWalkover(status) {
    return status.state === "playing" && Boolean(status.occasion && status.occasion.decided);
  }

  /** @param {KniffelView} view */
  function consent(view) {
    return Bande.roomFeed.consent(view, words.name.bind(null, view.status.seats));
  }

  /** @param {KniffelView} view @param {string} verdict @returns {CardStep} */
  function again(view, verdict) {
    var agreed = consent(view);
    if (!agreed) return { title: verdict, note: "" };
    var next = Bande.consent.step(agreed, verdict, "rematch");
    next.label = t("Play again");
    if (agreed.mine && view.live.away.some(Boolean)) next.note += " " + t("Whoever is away for half a minute is left out.");
    return next;
  }

  /** @param {KniffelView} view @returns {CardStep | null} */
  function step(view) {
    var status = view.status, seated = status.you !== null;
    if (status.outcome) return again(view, words.verdict(status.outcome, status.you));
    if (isWalkover(status)) return { title: Bande.verdict.title(status.seats, { winner: 0 }, status.you), note: "" };
    if (status.state !== "waiting") return null;
    var note = t("{count} of {size} seats taken", { count: status.seats.length, size: status.size });
    if (seated) return { title: t("Who is playing?"), note: note, action: "start", label: t("Start the game") };
    if (!status.can_join) return { title: t("Waiting to start"), note: note };
    var title = t("{name} invites you", { name: status.seats[0].login });
    return { title: title, note: note, action: "join", label: t("Join the game") };
  }

  /** @param {KniffelView} view @returns {CardResult | null} */
  function result(view) {
    var outcome = view.status.outcome, you = view.status.you === null ? -1 : view.status.you;
    if (isWalkover(view.status)) {
      return { outcome: { winner: 0, prize: 0, ratings: null }, seat: you, reason: t("The other player has left."), replay: null, hideRating: true };
    }
    return outcome && {
      outcome: { winner: outcome.winners.indexOf(you) < 0 ? null : you, prize: 0, ratings: null },
      seat: you,
      reason: "",
      replay: outcome.record ? "/rooms/games/" + outcome.record : null,
      hideRating: true
    };
  }

  /** @param {KniffelSeat[]} seats @param {number[] | null} winners Null before the game. @param {number[]} willing */
  function roster(seats, winners, willing) {
    return seats.slice().sort(function (a, b) {
      return b.total - a.total;
    }).map(function (player) {
      var seat = seats.indexOf(player), plate = Bande.namePlate(player, words.name(seats, seat), seat);
      if (willing.indexOf(seat) >= 0) plate.push(dom.make("span", "ready", [t("ready")]));
      if (winners) plate.push(dom.make("b", "", [String(player.total)]));
      return dom.make("li", winners && winners.indexOf(seat) >= 0 ? "best" : "", plate);
    });
  }

  /** @param {KniffelView} view */
  function show(view) {
    var status = view.status, winners = status.outcome && status.outcome.winners;
    var seats = view.gone ? [] : (status.outcome || status).seats;
    dom.rebuild("roster", [seats, winners, status.rematch], roster.bind(null, seats, winners, status.rematch));
    dom.mark("roster", "ranked", winners);
    dom.mark("card", "full", status.seats.length === status.size);
    dom.show("computers", status.state === "waiting" && status.you !== null && !view.gone);
    dom.show("add-computer", status.seats.length < status.size);
    dom.show("remove-computer", status.seats.some(function (player) {
      return player.kind === "computer";
    }));
  }

  return { game: "Kniffel", step: step, result: result, show: show, consent: consent };
})();
