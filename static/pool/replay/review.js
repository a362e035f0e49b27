/** Fetches the coach's review, a portion at a time and only while somebody is looking. */
Bande.review = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @type {(record: GameRecord, onChange: () => void) => GameReview} */
  function create(record, onChange) {
    var path = "/api/pool/games/" + record.id + "/review", isResting = false;
    /** @type {Lesson[]} */
    var lessons = [];

    function isSeen() {
      return !document.hidden;
    }

    function announce() {
      var count = review.turning().length;
      if (count) Bande.dom.toast(t("Turning points: {count}", { count: count }));
    }

    /** @param {(Review & Partial<Refusal>) | null} reply */
    function receive(reply) {
      isResting = !reply;
      if (!reply) return;
      review.refusal = reply.message || "";
      if (!reply.error) {
        var isNews = review.shots.length > 0;
        review.shots = reply.shots;
        if (reply.done === reply.total) review.state = "complete";
        if (review.state === "complete" && isNews) announce();
      }
      if (review.state === "working" && !reply.error) setTimeout(ask, reply.wait * 1000);
      else if (review.state !== "complete") review.state = "idle";
      onChange();
    }

    function ask() {
      Bande.askCoach(path, review.state === "working" ? {} : null, isSeen, receive);
    }

    document.addEventListener("visibilitychange", function () {
      if (!isResting || !isSeen()) return;
      isResting = false;
      ask();
    });

    /** @type {GameReview} */
    var review = {
      shots: [],
      state: "reading",
      refusal: "",
      fetch: function (work) {
        if (review.state === "working") return;
        review.state = work ? "working" : "reading";
        review.refusal = "";
        ask();
        onChange();
      },
      turning: function () {
        return review.shots.reduce(function (found, shot, index) {
          return shot.turning ? found.concat(index) : found;
        }, /** @type {number[]} */ ([]));
      },
      better: function (index) {
        var advice = review.shots[index] && review.shots[index].better;
        if (!advice) return null;
        return (lessons[index] = lessons[index] || Bande.lesson.of(advice, record.shots[index].start, Bande.equipment.of(record)));
      }
    };
    return review;
  }

  return { create: create };
})();
