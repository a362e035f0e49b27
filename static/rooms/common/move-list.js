/** The list of moves, and the buttons and keys that step through it. */
Bande.moveList = (function () {
  "use strict";

  var byId = Bande.dom.byId, make = Bande.dom.make;
  /** @type {{[key: string]: string}} */
  var KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

  /** @param {(ply: number) => void} go @returns {(labels: string[], ply: number) => void} */
  function attach(go) {
    var list = byId("moves"), buttons = list.getElementsByTagName("button");
    var current = 0;

    /** @returns {{[button: string]: number}} */
    function targets() {
      var end = buttons.length;
      return { first: 0, back: Math.max(0, current - 1), forward: Math.min(end, current + 1), last: end };
    }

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
    Object.keys(targets()).forEach(function (id) {
      byId(id).onclick = function () {
        go(targets()[id]);
      };
    });
    document.addEventListener("keydown", function (event) {
      var taken = event.defaultPrevented || /** @type {Element} */ (event.target).closest("input, dialog");
      if (taken || !KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(targets()[KEYS[event.key]]);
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
      Object.keys(targets()).forEach(function (id) {
        byId(id).setAttribute("aria-disabled", String(targets()[id] === ply));
      });
    };
  }

  return { attach: attach };
})();
