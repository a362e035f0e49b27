/** Starts a table that the server runs. */
(function () {
  "use strict";

  /** @type {OnlinePage} */
  var page = Bande.page.settings.page;
  /** @type {ServerLink} */
  var link;

  Bande.room.start(function (listener) {
    return (link = Bande.link.open({
      base: page.base,
      onStatus: listener.onStatus,
      onLive: listener.onLive,
      onEnd: listener.onEnd
    }));
  }, function (parts) {
    var presenters = [Bande.seating.attach(parts.flow, page)].concat(page.readOnly ? [] : [
      Bande.leaving.attach(parts.flow),
      Bande.company.attach(parts.flow, page),
      Bande.liveCue.attach(parts.aim, link),
      Bande.attention.attach()
    ]);
    return function (view) {
      Bande.parts.mark("rules-dialog", "standard", view.status.rules === "standard");
      presenters.forEach(function (present) {
        present(view);
      });
    };
  });
})();
