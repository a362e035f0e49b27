/** Calls a player back to the table: a chime and the tab's title. */
Bande.attention = (function () {
  "use strict";

  var t = Bande.page.t;
  var turnChime = Bande.sound.tune([784, 1175], 0.11), doorbell = Bande.sound.tune([988, 784, 1175], 0.16);

  /** What the viewer is wanted for, if anything. @param {PoolStatus} status */
  function call(status) {
    if (status.you === null) return "";
    if (status.state === "playing") return status.turn === status.you ? t("Your turn") : "";
    var other = status.seats[1 - status.you];
    var asking = other && other.kind !== "computer" && (other.willing || status.state === "ready");
    return other && asking ? t("{name} wants to play.", { name: other.login }) : "";
  }

  /** @returns {Presenter} */
  function attach() {
    var title = document.title;
    /** @type {string | undefined} */
    var shown;

    return function (view) {
      var words = view.closed ? "" : call(view.status);
      if (words === shown) return;
      if (words && shown !== undefined) (view.status.state === "playing" ? turnChime : doorbell)(1);
      shown = words;
      document.title = words ? "● " + words + " · " + title : title;
    };
  }

  return { attach: attach };
})();
