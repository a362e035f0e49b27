/** Choosing a cue and a cloth. A locked one is only shown. */
(function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, cloth = Bande.page.settings.page.cloth;
  var preview = /** @type {HTMLCanvasElement} */ (dom.byId("preview"));
  var redraw = Bande.lookPreviews.table(preview, cloth);
  /** @type {HTMLElement[]} */
  var tiles = [].slice.call(document.querySelectorAll(".look"));
  /** As the hall last told it. */
  var saved = { cue: String(preview.dataset.cue), cloth: String(preview.dataset.cloth) };
  /** Chosen, and not yet sent. @type {{cue?: string, cloth?: string}} */
  var wanted = {};
  var sending = false, drawnFor = 0;

  /** @param {HTMLElement} tile */
  function partOf(tile) {
    return /** @type {"cue" | "cloth"} */ (tile.dataset.part);
  }

  /** @param {{cue: string, cloth: string}} look */
  function adopt(look) {
    saved = look;
    tiles.forEach(function (tile) {
      tile.setAttribute("aria-pressed", String(look[partOf(tile)] === tile.dataset.name));
    });
  }

  /** @param {HTMLElement | null} tile Shown over what is in use. @param {string} caption */
  function show(tile, caption) {
    preview.dataset.cue = saved.cue;
    preview.dataset.cloth = saved.cloth;
    if (tile) preview.dataset[partOf(tile)] = tile.dataset.name;
    dom.text("trying", caption);
    redraw();
  }

  /** One request at a time, so that the last tap is the one that stays. */
  function send() {
    if (sending || !(wanted.cue || wanted.cloth)) return;
    var choice = wanted;
    wanted = {};
    sending = true;
    Bande.link.request("/api/pool/career/look", choice, function (reply) {
      sending = false;
      if (reply.error) {
        dom.toast(reply.message);
        show(null, reply.message);
      } else {
        adopt(reply);
      }
      send();
    });
  }

  /** A phone's address bar changes only the height. */
  function drawAll() {
    if (innerWidth === drawnFor) return;
    drawnFor = innerWidth;
    redraw();
    tiles.forEach(function (tile) {
      Bande.lookPreviews.swatch(tile.getElementsByTagName("canvas")[0], partOf(tile), String(tile.dataset.name), cloth);
    });
  }

  tiles.forEach(function (tile) {
    tile.onclick = function () {
      var named = { name: String(tile.getElementsByTagName("b")[0].textContent) };
      if (tile.classList.contains("locked")) return show(tile, t("{name}: still locked", named));
      show(tile, t("{name}: in use", named));
      wanted[partOf(tile)] = tile.dataset.name;
      send();
    };
  });
  // This page shows what they tell.
  Bande.news.follow(function (news) {
    news.notices.forEach(function (notice) {
      var tile = /^new_(cue|cloth)$/.test(notice.kind) && document.getElementById(notice.page.split("#")[1]);
      if (!tile || tile.querySelector(".locked") || tile.classList.contains("new")) return;
      tile.classList.add("new");
      Bande.news.dismiss(notice.number, Bande.news.refresh);
    });
  });
  addEventListener("resize", drawAll);
  drawAll();
})();
