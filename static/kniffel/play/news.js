/** What has happened at the table: who came, who left and who scored what. */
Bande.kniffelNews = (function () {
  "use strict";

  var t = Bande.page.t, dom = Bande.dom, FIELDS = Bande.kniffelNames.FIELDS;
  var LINES_KEPT = 12;
  var scratch = Bande.sound.tune([659, 880], 0.06);
  var newest = -1;

  /** @param {KniffelEvent} event */
  function inWords(event) {
    var values = { name: Bande.page.called(event.name), points: event.points || 0, field: FIELDS[event.field || ""] };
    if (event.type === "joined") return t("{name} has joined.", values);
    if (event.type === "left") return t("{name} has left.", values);
    if (event.type === "started") return t("A new game has begun.");
    if (event.type !== "saved") return "";
    return event.idle ? t("Played for {name}: {points} in {field}", values) : t("{name}: {points} in {field}", values);
  }

  /** @param {KniffelEvent} event @param {string} words */
  function drawAttention(event, words) {
    if (event.type === "joined") Bande.attention.ringDoorbell();
    if (event.type === "saved") scratch(0.4);
    if (event.type === "left") dom.toast(words);
  }

  /** What was there when the page opened is listed quietly. @param {KniffelStatus} status */
  function show(status) {
    var log = dom.byId("news"), opening = newest < 0;
    status.events.forEach(function (event) {
      var words = event.number > newest && inWords(event);
      newest = Math.max(newest, event.number);
      if (!words) return;
      log.appendChild(dom.make("p", "", [words]));
      if (log.children.length > LINES_KEPT) log.removeChild(log.children[0]);
      if (!opening) drawAttention(event, words);
    });
    newest = Math.max(newest, 0);
  }

  return { show: show };
})();
