/** What the replay says about the game and about the shot on the table. */
Bande.commentary = (function () {
  "use strict";

  var t = Bande.page.t, called = Bande.page.called;

  /** @type {(index: number, count: number) => string} */
  function place(index, count) {
    if (index === count) return t("End of the game");
    return t("Shot {number} of {count}", { number: index + 1, count: count });
  }

  /** @param {GameRecord} record @param {Reel} reel @param {PoolStatus} status */
  function remark(record, reel, status) {
    var foul = status.foul;
    if (foul) return called(record.players[foul.seat].login) + " · " + Bande.words.foul(foul.reason, record);
    if (!reel.footage) return Bande.words.verdict(status, null);
    if (reel.footage.glides) return t("An older shot: only its outcome is shown.");
    if (record.shots[reel.index].push_out) return t("Push out");
    var power = record.shots[reel.index].stroke.power;
    return t("Struck with {percent} % power", { percent: Math.round(power * 100) });
  }

  /** @param {GameRecord} record @param {Reel} reel @param {PoolStatus} status @returns {TableCaption} */
  function caption(record, reel, status) {
    var count = record.shots.length, shot = record.shots[reel.index];
    if (!count) return { headline: t("No shot was played in this game."), advice: "" };
    var headline = place(reel.index, count) + (shot ? " · " + called(record.players[shot.by].login) : "");
    return { headline: headline, advice: remark(record, reel, status) };
  }

  /** @param {PoolStatus} table @param {GameRecord} record @param {Reel} reel */
  function attach(table, record, reel) {
    var end = Bande.positions.before(table, record, record.shots.length), spin = Bande.dom.byId("struck-at");
    Bande.dom.text("verdict", Bande.words.verdict(end, null));
    var logins = [record.players[0].login, record.players[1].login];
    Bande.dom.text("ending", Bande.words.ending(/** @type {PoolOutcome} */ (end.outcome), logins));
    Bande.dom.text("played-at", Bande.localTime.format(record.at));
    return function () {
      var shot = record.shots[reel.index];
      spin.style.setProperty("--x", String(shot ? shot.stroke.spin_x : 0));
      spin.style.setProperty("--y", String(shot ? shot.stroke.spin_y : 0));
    };
  }

  return { place: place, caption: caption, attach: attach };
})();
