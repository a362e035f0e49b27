/** Kniffel's part in the rooms' card: who has come before the game, and how they placed after it. */
Bande.kniffelCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, words = Bande.kniffelNames;
  var listed = "";

  /** @param {KniffelView} view @returns {RoomStep | null} */
  function step(view) {
    var status = view.status, seated = status.you !== null;
    if (status.outcome) {
      var verdict = words.verdict(status.outcome, status.you), body = { record: status.record };
      return { title: verdict, note: "", action: seated ? "restart" : undefined, body: body, label: t("Play again") };
    }
    if (status.state !== "waiting") return null;
    var note = t("{count} of {size} seats taken", { count: status.seats.length, size: status.size });
    if (seated) return { title: t("Who is playing?"), note: note, action: "start", label: t("Start the game") };
    if (!status.can_join) return { title: t("Waiting to start"), note: note };
    var title = t("{name} invites you", { name: status.seats[0].login });
    return { title: title, note: note, action: "join", label: t("Join the game") };
  }

  /** @param {KniffelSeat[]} seats @param {number[] | null} winners Null before the game. */
  function list(seats, winners) {
    if (JSON.stringify([seats, winners]) === listed) return;
    listed = JSON.stringify([seats, winners]);
    var order = seats.slice().sort(function (a, b) {
      return b.total - a.total;
    });
    dom.mark("roster", "ranked", winners);
    dom.fill(dom.byId("roster"), order.map(function (player) {
      var seat = seats.indexOf(player), name = dom.make("span", "name", [words.name(seats, seat), " ", dom.badge(player)]);
      var points = winners ? dom.make("b", "", [String(player.total)]) : null;
      var best = winners && winners.indexOf(seat) >= 0;
      return dom.make("li", best ? "best" : "", [words.avatar(player, seat), name, points]);
    }));
  }

  /** @param {KniffelStatus} status */
  function hasWon(status) {
    return status.outcome !== null && status.you !== null && status.outcome.winners.indexOf(status.you) >= 0;
  }

  /** @param {KniffelView} view @param {boolean} over */
  function show(view, over) {
    var status = view.status, record = status.outcome && status.outcome.record;
    list(view.gone ? [] : (status.outcome || status).seats, status.outcome && status.outcome.winners);
    dom.mark("card", "won", over && hasWon(status));
    dom.mark("card", "full", status.seats.length === status.size);
    dom.text("card-reason", "");
    dom.text("prize", "");
    dom.show("computers", status.state === "waiting" && status.you !== null && !view.gone);
    dom.show("add-computer", status.seats.length < status.size);
    dom.show("remove-computer", status.seats.some(function (player) {
      return player.kind === "computer";
    }));
    dom.show("aftermath", over);
    dom.show("record", Boolean(record));
    dom.attribute("record", "href", Bande.page.settings.root + "/rooms/games/" + record);
  }

  /** @param {KniffelView} view */
  function announce(view) {
    var you = view.status.you === null ? -1 : view.status.you;
    Bande.celebration.announce({ winner: hasWon(view.status) ? you : null, prize: 0 }, you);
  }

  return { game: "Kniffel", step: step, show: show, announce: announce };
})();
