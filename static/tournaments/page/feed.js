/** The tournament's newest status, and the line to it. */
Bande.tournament = (function () {
  "use strict";

  /** @type {TournamentStatus} */
  var status = Bande.page.settings.page.status;
  /** @type {ServerLink} */
  var link;
  var base = "/api/tournaments/" + status.id + "/";

  /** @param {() => void} onStatus @param {(live: TournamentStatus["live"]) => void} onLive */
  function open(onStatus, onLive) {
    link = Bande.link.open({
      base: base,
      first: status,
      onStatus: function (next) {
        status = next;
        onStatus();
      },
      onLive: onLive,
      onEnd: function (refusal) {
        Bande.dom.text("gone", refusal.message);
        Bande.dom.show("next", false);
      }
    });
  }

  /** @param {string} action @param {object} [body] */
  function act(action, body) {
    link.act(action, body || {}, function (refusal) {
      if (refusal) Bande.dom.toast(refusal.message);
    });
  }

  /** @param {number | null} number @returns {Pairing | undefined} */
  function pairing(number) {
    return status.pairings.filter(function (each) { return each.number === number; })[0];
  }

  /** The viewer's side of a pairing, or -1. @param {Pairing} one */
  function ownSide(one) {
    return status.you.entrant === null ? -1 : one.entrants.indexOf(status.you.entrant);
  }

  /** @param {string} action */
  function may(action) {
    return status.you.may.indexOf(action) >= 0;
  }

  return {
    base: base, open: open, act: act, pairing: pairing, ownSide: ownSide, may: may,
    status: function () { return status; },
    now: function () { return link.now(); },
    isKnockout: /knockout/.test(status.format)
  };
})();
