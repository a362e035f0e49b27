/** The marks that the coach gives the shot on the table, and the ways on: to the better shot, and to practice. */
Bande.coachCard = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, percent = Bande.lesson.percent;

  /** @param {RatedShot} rated @param {RecordedShot} shot */
  function outcome(rated, shot) {
    if (shot.foul) return t("Foul");
    if (rated.intent === "pot") return rated.made ? t("Potted") : t("Missed");
    if (rated.intent === "point") return rated.made ? t("Point") : t("Missed");
    return { safety: t("Safety"), "break": t("Break"), push_out: t("Push out") }[rated.intent];
  }

  /** Each is a class and its words. @param {RatedShot} rated @param {RecordedShot} shot */
  function marks(rated, shot) {
    var left = rated.left, all = [
      [rated.made ? "made" : "missed", outcome(rated, shot)], ["", t("Chance {chance}", { chance: percent(rated.chance) })]
    ];
    return left ? all.concat([["left", left.text]]) : all;
  }

  /** @param {GameRecord} record @param {GameReview} review */
  function summary(record, review) {
    return record.players.map(function (player, seat) {
      var own = review.shots.filter(function (rated, index) {
        return record.shots[index].by === seat;
      });
      var made = own.filter(function (rated) { return rated.made; }).length;
      return ["", t("{name}: {made} of {count} made", { name: Bande.page.called(player.login), made: made, count: own.length })];
    });
  }

  /** An unrated shot is taken as the record shows it. @type {(status: PoolStatus, record: GameRecord, rated?: RatedShot) => string} */
  function practiceAddress(status, record, rated) {
    var isBreak = status.breaking, inHand = rated ? rated.ball_in_hand : isBreak || Boolean(status.foul);
    var behindLine = rated ? rated.behind_line : isBreak;
    var hand = !inHand || record.discipline === "carom" ? null : behindLine ? "line" : "free";
    var targets = (rated ? rated.targets : Bande.groups.targets(status)).filter(function (ball) {
      return status.balls[ball];
    });
    return Bande.practiceAddress({
      hand: isBreak && hand !== "free" ? "break" : hand,
      targets: record.discipline === "pool" ? targets : null,
      game: record.id,
      shot: status.next_shot
    });
  }

  /** @type {(table: PoolStatus, record: GameRecord, reel: Reel, review: GameReview) => () => void} */
  function attach(table, record, reel, review) {
    var shown = "";
    dom.byId("review").onclick = review.fetch.bind(null, true);

    function currentMarks() {
      var rated = review.shots[reel.index], shot = record.shots[reel.index];
      if (reel.lesson) return [];
      if (rated) return marks(rated, shot);
      if (review.state === "complete") return summary(record, review);
      if (review.state !== "working") return review.refusal ? [["missed", review.refusal]] : [];
      return [["working", t("The coach has rated {done} of {count}…", { done: review.shots.length, count: record.shots.length })]];
    }

    return function () {
      var state = [reel.index, Boolean(reel.lesson), review.state, review.shots.length].join();
      if (state === shown) return;
      shown = state;
      var rated = review.shots[reel.index], better = rated && rated.better, isShot = Boolean(reel.footage);
      var turning = rated && rated.turning && !reel.lesson, words = currentMarks();
      if (turning) words.unshift(["unseen", t("Turning point")]);
      dom.fill(dom.byId("marks"), words.map(function (mark) {
        return dom.make("span", mark[0], [mark[1] + " "]);
      }));
      dom.mark("info", "turning", turning);
      dom.mark("room", "has-better", better);
      dom.mark("room", "watching", reel.lesson);
      dom.show("review", review.state === "idle" && !better);
      dom.show("better", Boolean(better));
      dom.show("try", isShot);
      dom.mark("try", "primary", better);
      if (better) dom.text("better-chance", percent(better.chance));
      if (better) Bande.lesson.showStroke("advised", better.stroke);
      if (isShot) dom.attribute("try", "href", practiceAddress(Bande.positions.before(table, record, reel.index), record, rated));
    };
  }

  return { attach: attach };
})();
