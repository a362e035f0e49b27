/** A player's picture, and their name with its badge. */
Bande.namePlate = (function () {
  "use strict";

  var t = Bande.page.t, make = Bande.dom.make;
  /** @type {Record<string, string>} */
  var RANKS = { silver: t("Silver"), gold: t("Gold"), vip: t("VIP") };

  /** Their picture, or their initial in a colour that the login decides. @param {Player} player @param {number} [seat] */
  function avatar(player, seat) {
    var bySeat = player.kind === "guest" && seat !== undefined, sum = 0;
    for (var i = 0; i < player.login.length; i++) sum += player.login.charCodeAt(i);
    var disc = make("span", "avatar hue-" + (bySeat ? Number(seat) * 5 : sum) % 8);
    var picture = !bySeat && (player.avatar || (player.kind !== "account" && player.kind));
    if (!picture) return Bande.dom.fill(disc, [player.login.charAt(0)]);
    var image = disc.appendChild(new Image());
    image.alt = "";
    image.src = Bande.page.settings.root + "/static/hall/avatars/" + picture + ".svg";
    return disc;
  }

  /**
   * @param {Player | null} player Null is a free seat. @param {string} [name] Instead of the login.
   * @param {number} [seat] At a table for many, where guests would all look alike, gives each a colour.
   */
  return function (player, name, seat) {
    var disc = player ? avatar(player, seat) : make("span", "avatar empty");
    var badge = player && RANKS[player.rank] ? make("span", "rank " + player.rank, [RANKS[player.rank]]) : null;
    var words = player ? name || Bande.page.called(player.login) : t("Free seat");
    disc.setAttribute("aria-hidden", "true");
    return [disc, make("span", "name", [make("b", player ? player.kind : "muted", [words]), badge])];
  };
})();
