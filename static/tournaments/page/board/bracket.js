/** Draws a knockout's brackets. Lengths are in em, so the size of the type scales them. */
Bande.bracket = (function () {
  "use strict";

  /** A card's width and height are also in bracket.css. */
  var WIDTH = 12, HEIGHT = 3.1, COLUMN = 13.6, ROW = 3.5;
  /** A bracket with more rows than this opens at a later round, once the earlier ones are over. */
  var MOST_ROWS = 8;
  /** @type {"http://www.w3.org/2000/svg"} */
  var SVG = "http://www.w3.org/2000/svg";

  var dom = Bande.dom, make = dom.make;

  /** @param {number} columns */
  function widthOf(columns) {
    return columns * COLUMN - (COLUMN - WIDTH);
  }

  /** @param {BracketRound} round */
  function isOver(round) {
    return round.pairings.every(function (pairing) { return pairing.state === "finished"; });
  }

  /** @param {BracketRound} round */
  function hasPlayers(round) {
    return round.pairings.some(function (pairing) { return pairing.entrants[0] !== null || pairing.entrants[1] !== null; });
  }

  /** @param {BracketRound[]} rounds */
  function tallest(rounds) {
    return Math.max.apply(null, rounds.map(function (round) { return round.pairings.length; }));
  }

  /** @param {BracketRound[]} rounds @param {number} rows */
  function firstOfInterest(rounds, rows) {
    for (var first = 0; first < rounds.length - 1 && isOver(rounds[first]) && tallest(rounds.slice(first)) > rows;) first++;
    return first;
  }

  /** Without the rounds that are long over or far ahead. @param {BracketRound[]} rounds */
  function abridged(rounds) {
    if (Bande.tournament.status().state === "finished") return rounds.slice(-3);
    return rounds.slice(firstOfInterest(rounds, MOST_ROWS / 2), rounds.map(hasPlayers).lastIndexOf(true) + 2);
  }

  /** From the round that the viewer has chosen. It never changes by itself. @param {string} id @param {BracketRound[]} rounds */
  function chosen(id, rounds) {
    var select = /** @type {HTMLSelectElement} */ (dom.byId(id + "-from"));
    dom.show(id + "-choice", tallest(rounds) > MOST_ROWS);
    if (!select.length) {
      dom.fill(select, rounds.map(function (round) { return new Option(round.name); }));
      select.selectedIndex = firstOfInterest(rounds, 2 * MOST_ROWS);
      select.onchange = function () {
        show(false);
        dom.byId(id + "-scroll").scrollLeft = 0;
      };
    }
    return rounds.slice(select.selectedIndex);
  }

  /** @param {BracketLayout} layout @param {BracketLayout["links"]} links */
  function lines(layout, links) {
    return links.map(function (link) {
      var from = layout.places[link.from], to = layout.places[link.to], end = to.column * COLUMN;
      return ["M", from.column * COLUMN + WIDTH, from.row * ROW + HEIGHT / 2, "H", end - (COLUMN - WIDTH) / 2, "V", to.row * ROW + HEIGHT / 2, "H", end].join(" ");
    }).join("");
  }

  /** @param {string} id @param {BracketLayout} layout */
  function frame(id, layout) {
    var height = layout.rows * ROW - (ROW - HEIGHT), width = widthOf(layout.names.length);
    var picture = document.createElementNS(SVG, "svg");
    picture.setAttribute("viewBox", "0 0 " + width + " " + height);
    picture.setAttribute("aria-hidden", "true");
    picture.style.width = width + "em";
    picture.style.height = height + "em";
    picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", lines(layout, layout.links));
    picture.appendChild(document.createElementNS(SVG, "path")).id = id + "-own";
    var lists = layout.names.map(function () { return make("div", "round-games"); });
    layout.places.forEach(function (place) {
      lists[place.column].style.height = height + "em";
      lists[place.column].appendChild(Bande.pairingCard.create(place.pairing)).style.top = place.row * ROW + "em";
    });
    return /** @type {Node[]} */ ([picture]).concat(layout.names.map(function (name, column) {
      return make("div", "round", [make("h3", "", [name]), lists[column]]);
    }));
  }

  /** A narrow screen opens at the viewer's game, or at the round that is being played. @param {string} id @param {BracketLayout} layout */
  function scrollToPlay(id, layout) {
    var scroller = dom.byId(id + "-scroll"), ahead = layout.places.filter(function (place) { return place.pairing.state !== "finished"; });
    var place = ahead.filter(function (each) { return Bande.tournament.ownSide(each.pairing) >= 0; })[0] || ahead[0];
    var round = /** @type {HTMLElement | undefined} */ (place && scroller.querySelectorAll(".round")[place.column]);
    if (round && round.offsetLeft + round.offsetWidth > scroller.clientWidth) scroller.scrollLeft = round.offsetLeft;
  }

  /** @param {string} id @param {BracketRound[]} all @param {boolean} brief */
  function draw(id, all, brief) {
    var isNew = dom.byId(id).hidden, tree = Bande.pairingWords.tree(), ownSide = Bande.tournament.ownSide;
    dom.show(id, all.length > 0);
    if (!all.length) return;
    var rounds = brief ? abridged(all) : Bande.bigScreen.isOn() ? all : chosen(id, all), layout = Bande.bracketTree.layOut(tree, rounds);
    if (brief && layout.rows > MOST_ROWS) layout = Bande.bracketTree.fold(layout);
    var shape = layout.places.map(function (place) { return [place.pairing.number, place.column]; });
    dom.rebuild(id + "-rounds", shape, frame.bind(null, id, layout));
    layout.places.forEach(function (place) {
      Bande.pairingCard.paint(place.pairing, tree.shown[place.pairing.number].label);
    });
    dom.attribute(id + "-own", "d", lines(layout, layout.links.filter(function (link) {
      return ownSide(layout.places[link.from].pairing) >= 0 && ownSide(layout.places[link.to].pairing) >= 0;
    })));
    if (isNew) scrollToPlay(id, layout);
  }

  /** @param {boolean} brief */
  function show(brief) {
    var tree = Bande.pairingWords.tree();
    dom.byId("brackets").style.setProperty("--width", String(widthOf(Math.max(tree.winners.length, tree.losers.length))));
    draw("winners", tree.winners, brief);
    draw("losers", tree.losers, brief);
  }

  return { show: show };
})();
