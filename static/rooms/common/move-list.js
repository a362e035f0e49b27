/** The list of moves, and stepping through it. */
Bande.moveList = (function () {
  "use strict";

  var byId = Bande.dom.byId, make = Bande.dom.make;

  /** @param {(ply: number) => void} go @returns {(labels: string[], ply: number) => void} */
  function attach(go) {
    var list = byId("moves"), buttons = list.getElementsByTagName("button");
    var current = 0;

    /** @param {string} label */
    function append(label) {
      var ply = buttons.length + 1, button = make("button", "", [label]);
      button.tabIndex = -1;
      button.onclick = go.bind(null, ply);
      if (ply % 2) list.appendChild(make("li", ""));
      /** @type {Element} */ (list.lastElementChild).appendChild(button);
    }

    function reveal() {
      if (buttons[current - 1]) buttons[current - 1].scrollIntoView({ block: "nearest" });
      else list.scrollTop = 0;
    }

    // The list shrinks when the chat opens or the phone is turned.
    new ResizeObserver(reveal).observe(list);
    Bande.replayControls.attach({
      first: function () { go(0); },
      back: function () { go(Math.max(0, current - 1)); },
      forward: function () { go(current + 1); },
      last: function () { go(buttons.length); }
    });

    return function (labels, ply) {
      var continues = [].every.call(buttons, function (/** @type {Element} */ button, i) {
        return button.textContent === labels[i];
      });
      if (buttons[current - 1]) buttons[current - 1].removeAttribute("aria-current");
      if (!continues) list.textContent = "";
      labels.slice(buttons.length).forEach(append);
      if (buttons[ply - 1]) buttons[ply - 1].setAttribute("aria-current", "step");
      if (ply !== current) {
        current = ply;
        reveal();
      }
      ["first", "back", "forward", "last"].forEach(function (id, place) {
        Bande.dom.attribute(id, "aria-disabled", String(ply === (place < 2 ? 0 : labels.length)));
      });
    };
  }

  return { attach: attach };
})();
