/** The card that ends a try. */
Bande.trainingResult = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom;

  /** @param {string} id @param {number} count */
  function stars(id, count) {
    dom.attribute(id, "data-stars", String(count));
    dom.attribute(id, "aria-label", t("Stars: {count} of 3", { count: count }));
  }

  /** @param {Stroke} stroke */
  function described(stroke) {
    var height = stroke.spin_y > 0 ? t("above centre") : stroke.spin_y < 0 ? t("below centre") : "";
    var side = stroke.spin_x > 0 ? t("right of centre") : stroke.spin_x < 0 ? t("left of centre") : "";
    var where = [height, side].filter(Boolean).join(", ") || t("in the centre");
    return t("Power {percent} %, struck {where}.", { percent: Math.round(stroke.power * 100), where: where });
  }

  /** @param {TrainingTask} task @param {Attempt} attempt @returns {{title: string, text: string, passed: boolean} | null} */
  function words(task, attempt) {
    var verdict = attempt.verdict, stroke = attempt.strokes[attempt.strokes.length - 1];
    if (attempt.refusal) return { title: t("That was not judged"), text: attempt.refusal.message, passed: false };
    if (!verdict) return null;
    if (attempt.showing) return { title: t("Now you"), text: task.goals.length > 1 ? "" : described(stroke), passed: false };
    var titles = task.day ? [t("Not yet"), t("Nearly"), t("Nearly"), t("Solved!")] :
      [t("Not yet"), t("Passed"), t("Well played"), t("Perfect!")];
    return { title: titles[verdict.stars], text: verdict.text || "", passed: verdict.stars >= (task.day ? 3 : 1) };
  }

  /** @param {TrainingTask} task @param {Attempt} attempt @param {Scene} scene @param {PoolStatus} status */
  function show(task, attempt, scene, status) {
    var card = dom.byId("result"), said = status.phase === "rolling" ? null : words(task, attempt), isNew = card.hidden;
    dom.show("result", Boolean(said));
    if (!said || !isNew) return;
    var earned = attempt.verdict ? attempt.verdict.stars : 0, isDone = said.passed && earned === 3;
    var stage = dom.byId("stage").getBoundingClientRect(), cueBall = status.balls[0];
    stars("result-stars", earned);
    dom.show("result-stars", said.passed && !task.day);
    dom.text("result-title", said.title);
    dom.text("result-text", said.text);
    dom.text("again", attempt.refusal ? t("Reload") : attempt.showing ? t("Try it") : t("Try again"));
    dom.show("onward", said.passed);
    dom.mark("onward", "primary", isDone);
    dom.mark("again", "primary", !isDone);
    // Where the cue ball stopped is most of what there is to learn.
    dom.mark("result", "high", cueBall && scene.toClient(cueBall)[1] > stage.top + stage.height / 2);
    dom.byId(isDone ? "onward" : "again").focus({ preventScroll: true });
  }

  return { stars: stars, described: described, words: words, show: show };
})();
