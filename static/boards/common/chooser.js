/**
 * Asks what a piece becomes.
 * @param {HTMLElement} root
 * @param {BoardDesign} design
 * @param {(plan: MovePlan | null) => void} done Null if the player backs out.
 */
Bande.chooser = function (root, design, done) {
  "use strict";

  var ORDER = "QRBN";
  /** @type {{[key: string]: number | undefined}} */
  var STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Tab: 1 };
  var make = Bande.dom.make;
  var veil = root.appendChild(make("div", "board-veil"));
  /** @type {HTMLElement[]} */
  var buttons = [];

  /** @param {MovePlan} plan */
  function option(plan) {
    var picture = make("span", "board-piece");
    var button = make("button", "board-choice", [picture]);
    picture.setAttribute("data-piece", String(plan.becomes));
    button.setAttribute("type", "button");
    button.setAttribute("data-move", plan.move);
    button.setAttribute("aria-label", design.names[String(plan.becomes)]);
    button.addEventListener("click", done.bind(null, plan));
    return button;
  }

  /** @param {MovePlan[]} plans With none, the chooser is hidden. */
  function offer(plans) {
    veil.hidden = !plans.length;
    buttons = plans
      .slice()
      .sort(function (a, b) {
        return ORDER.indexOf(String(a.becomes).charAt(1)) - ORDER.indexOf(String(b.becomes).charAt(1));
      })
      .map(option);
    if (veil.hidden) return void Bande.dom.fill(veil, []);
    var title = Bande.page.t("Promote to");
    var dialog = make("div", "board-chooser", [make("p", "label", [title]), make("div", "", buttons)]);
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-label", title);
    Bande.dom.fill(veil, [dialog]);
    buttons[0].focus({ preventScroll: true });
    Bande.taps.cover();
  }

  veil.addEventListener("click", function (event) {
    if (event.target === veil) done(null);
  });

  veil.addEventListener("keydown", function (event) {
    var step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    var index = buttons.indexOf(/** @type {HTMLElement} */ (event.target)) + (event.shiftKey ? -step : step);
    buttons[(index + buttons.length) % buttons.length].focus();
  });

  veil.hidden = true;
  return { offer: offer };
};
