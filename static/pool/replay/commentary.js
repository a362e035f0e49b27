/** What the replay says about the game and about the shot on the table. */
Bande.commentary = (function () {
  "use strict";

  var t = Bande.page.t, called = Bande.page.called;

  /** @type {(index: number, count: number) => string} */
  function place(index, count) {
    if (index === count) return t("End of the game");
    return t("Shot {number} of {count}", { number: index + 1, count: count });
  }

  /** @param {GameRecord} record @param {PoolStatus} end */
  function ending(record, end) {
    return Bande.words.ending(/** @type {PoolOutcome} */ (end.outcome), [record.players[0].login, record.players[1].login]);
  }

  /** @param {GameRecord} record @param {Reel} reel @param {PoolStatus} status */
  function remark(record, reel, status) {
    var foul = status.foul;
    if (!reel.footage) return Bande.words.verdict(status, null) + " · " + ending(record, status);
    if (foul) return called(record.players[foul.seat].login) + " · " + Bande.words.foul(foul.reason, record);
    if (reel.footage.glides) return t("An older shot: only its outcome is shown.");
    if (record.shots[reel.index].push_out) return t("Push out");
    var power = record.shots[reel.index].stroke.power;
    return t("Struck with {percent} % power", { percent: Math.round(power * 100) });
  }

  /** @type {(record: GameRecord, reel: Reel, review: GameReview, status: PoolStatus) => TableCaption} */
  function caption(record, reel, review, status) {
    var count = record.shots.length, shot = record.shots[reel.index], rated = review.shots[reel.index];
    if (reel.lesson) return { headline: t("The better shot"), advice: reel.lesson.advice.reason };
    if (!count) return { headline: t("No shot was played in this game."), advice: remark(record, reel, status) };
    var headline = place(reel.index, count) + (shot ? " · " + called(record.players[shot.by].login) : "");
    var isRated = rated && reel.footage && !reel.footage.glides;
    return { headline: headline, advice: isRated ? rated.reason : remark(record, reel, status) };
  }

  /** @param {PoolStatus} table @param {GameRecord} record @param {Reel} reel */
  function attach(table, record, reel) {
    var end = Bande.positions.before(table, record, record.shots.length);
    Bande.dom.text("verdict", Bande.words.verdict(end, null));
    Bande.dom.text("ending", ending(record, end));
    Bande.dom.text("played-at", Bande.localTime.format(record.at));
    return function () {
      var shot = record.shots[reel.index];
      Bande.dom.mark("room", "ended", !shot);
      if (shot) Bande.lesson.showStroke("struck-at", shot.stroke);
    };
  }

  return { place: place, caption: caption, attach: attach };
})();
