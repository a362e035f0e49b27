/** The score card: a row for each field and a column for each player. */
Bande.kniffelSheet = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, make = dom.make, words = Bande.kniffelNames;
  var BONUS_FROM = 63, DICE_FOR_PAR = 3;
  var FIELDS = Object.keys(words.FIELDS), UPPER = FIELDS.slice(0, 6), LOWER = FIELDS.slice(6);

  /** The upper half's points, and their lead over three of each number. @param {KniffelSeat} player */
  function upperHalf(player) {
    var half = { points: 0, lead: 0, reach: 0, open: false };
    UPPER.forEach(function (field, index) {
      var points = player.card[field], face = index + 1;
      half.reach += points === null ? 5 * face : points;
      if (points === null) return void (half.open = true);
      half.points += points;
      half.lead += points - DICE_FOR_PAR * face;
    });
    return half;
  }

  /** @param {KniffelSeat} player */
  function progress(player) {
    var half = upperHalf(player), bar = make("span", "progress", [String(half.points)]);
    bar.style.setProperty("--share", String(Math.min(1, half.points / BONUS_FROM)));
    return bar;
  }

  /** @param {KniffelSeat} player */
  function bonus(player) {
    var half = upperHalf(player);
    if (player.bonus) return make("b", "ahead", [String(player.bonus)]);
    if (half.reach < BONUS_FROM) return make("span", "struck", ["0"]);
    var note = make("small", half.lead > 0 ? "ahead" : half.lead < 0 ? "behind" : "", [Bande.page.signed(half.lead)]);
    note.title = t("{points} more for the bonus", { points: BONUS_FROM - half.points });
    return make("span", "", [note, make("span", "unseen", [", " + note.title])]);
  }

  /** @param {string} field @param {KniffelSeat} player @param {boolean} choosing */
  function entry(field, player, choosing) {
    var points = player.card[field];
    if (points !== null) return make("span", points ? "" : "struck", [String(points)]);
    if (!player.would) return null;
    var would = player.would[field], offer = make(choosing ? "button" : "i", would ? "would" : "would nothing", [String(would)]);
    if (!choosing) return make("span", "", [make("span", "unseen", [t("Would score") + " "]), offer]);
    offer.id = "score-" + field;
    offer.setAttribute("data-field", field);
    offer.setAttribute("aria-label", t("Score {points} in {field}", { points: would, field: words.FIELDS[field] }));
    return offer;
  }

  /** @param {KniffelSheet} sheet */
  function build(sheet) {
    /** @param {number} seat */
    function marks(seat) {
      return [seat === sheet.you && "own", seat === sheet.turn && "to-move", sheet.winners.indexOf(seat) >= 0 && "winner"]
        .filter(Boolean).join(" ");
    }

    /** @type {(kind: string, label: string, content: (player: KniffelSeat, seat: number) => Node | null) => HTMLElement} */
    function row(kind, label, content) {
      var heading = make("th", "", [label]);
      heading.setAttribute("scope", "row");
      return make("tr", kind, [heading].concat(sheet.seats.map(function (player, seat) {
        return make("td", marks(seat), [content(player, seat)]);
      })));
    }

    /** @param {string} field */
    function fieldRow(field) {
      return row("field-" + field, words.FIELDS[field], function (player, seat) {
        return entry(field, player, seat === sheet.you && seat === sheet.turn);
      });
    }

    var heads = sheet.seats.map(function (player, seat) {
      var name = words.name(sheet.seats, seat), numbered = / (\d)$/.exec(name);
      var head = make("th", marks(seat), Bande.namePlate(player, name, seat).concat(make("em", "", [t("away")])));
      // A narrow column cuts off the number that tells namesakes apart.
      if (numbered) head.appendChild(make("small", "", [numbered[1]])).setAttribute("aria-hidden", "true");
      head.id = "seat-" + seat;
      head.title = name;
      head.setAttribute("scope", "col");
      head.setAttribute("data-narrow", "");
      return head;
    });
    var rows = UPPER.map(fieldRow);
    if (sheet.complete) {
      rows = rows.concat(row("sum", t("Sum, of 63"), progress), row("sum bonus", t("Bonus 35"), bonus), LOWER.map(fieldRow));
    }
    return [
      make("thead", "", [make("tr", "", [make("td", "")].concat(heads))]),
      make("tbody", "", rows),
      make("tfoot", "", [row("", t("Total"), function (player) {
        return make("b", "", [String(player.total)]);
      })])
    ];
  }

  /** @param {KniffelSheet} sheet */
  function show(sheet) {
    var focused = document.activeElement;
    dom.mark("sheet", "crowded", sheet.seats.length > 4);
    dom.rebuild("sheet", sheet, build.bind(null, sheet));
    // A field that has been filled leaves the focus to the next roll.
    if (focused && !focused.isConnected && document.activeElement === document.body) dom.byId("roll").focus();
  }

  return { show: show };
})();
