/** One pairing in a dialog: how it stands, where to watch it, and what the organiser can do to it. */
Bande.pairingDetails = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, feed = Bande.tournament, parts = Bande.tournamentParts;
  var dialog = dom.dialog("pairing"), number = 0;

  /** @param {Pairing} pairing @param {number} index */
  function side(pairing, index) {
    var entrant = pairing.entrants[index], words = Bande.pairingWords;
    var who = entrant === null ? Bande.namePlate(null, "") : parts.plate(feed.status().entrants[entrant]);
    if (entrant === null) who[1] = make("span", "muted", [words.side(pairing, index)]);
    return make("p", pairing.won_by === index ? "ahead" : "", who.concat(make("span", "mark", [words.mark(pairing, index)])));
  }

  /** @param {Pairing} pairing */
  function links(pairing) {
    var table = feed.ownSide(pairing) >= 0 && pairing.state === "playing" && feed.status().you.table, page = table || pairing.watch;
    var now = page ? [parts.link("pairing-watch", page, table ? t("Go to your table") : t("Watch"))] : [];
    return now.concat(pairing.replays.map(function (replay, index, all) {
      return parts.link("replay-" + index, replay, all.length > 1 ? t("Replay {number}", { number: index + 1 }) : t("Replay"));
    }));
  }

  /** @param {string} label @param {HTMLElement[]} controls */
  function group(label, controls) {
    return controls.length ? make("div", "group", [label ? make("p", "label", [label]) : null, make("div", "row", controls)]) : null;
  }

  function draw() {
    var pairing = Bande.fixtures.pairing(number);
    if (!pairing) return dialog.close();
    var shown = pairing, isDue = pairing.state === "due", tools = Bande.tournamentTools, status = feed.status();
    dom.text("pairing-title", Bande.pairingWords.round(pairing));
    dom.rebuild("pairing-body", [pairing, status.you, status.state], function () {
      return [
        make("div", "versus", [side(shown, 0), side(shown, 1)]),
        make("p", "", [Bande.pairingWords.state(shown)]),
        isDue && shown.deadline ? make("p", "muted", [t("They have until {time}.", { time: Bande.localTime.format(shown.deadline) })]) : null,
        group("", links(shown)),
        group(t("Extend the deadline"), isDue && feed.may("extend") ? tools.extensions(shown) : []),
        group(t("Decide without a game"), isDue && feed.may("decide") ? tools.decisions(shown) : [])
      ];
    });
  }

  /** @param {number} wanted The pairing's number. */
  function open(wanted) {
    number = wanted;
    draw();
    dialog.showModal();
  }

  function refresh() {
    if (dialog.open) draw();
  }

  return { open: open, refresh: refresh };
})();
