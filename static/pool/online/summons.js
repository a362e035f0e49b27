/** When a player is called back to the table. */
Bande.summons = (function () {
  "use strict";

  var t = Bande.page.t;

  /** What the viewer is wanted for, if anything. @param {PoolStatus} status */
  function call(status) {
    if (status.you === null) return "";
    if (status.state === "playing") return status.turn === status.you ? t("Your turn") : "";
    var other = status.seats[1 - status.you];
    if (!other || other.kind === "computer") return "";
    if (status.state === "ready") return t("{name} wants to play.", { name: other.login });
    return other.willing ? t("{name} wants a rematch.", { name: other.login }) : "";
  }

  return function (/** @type {TableView} */ view) {
    Bande.attention.call(view.closed ? "" : call(view.status), view.status.state === "playing");
  };
})();
