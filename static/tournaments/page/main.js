/** A tournament's page. */
(function () {
  "use strict";

  var dom = Bande.dom, feed = Bande.tournament;
  var chat = Bande.chat.attach(feed.base + "chat", Boolean), live = feed.status().live;

  /** @param {TournamentStatus["live"]} next */
  function hear(next) {
    live = next;
    chat.show({ latest: live ? live.chat : 0, seat: feed.may("chat") ? 0 : null, login: Bande.page.settings.page.login, party: "", now: feed.now() });
  }

  function draw() {
    var status = feed.status();
    Bande.tournamentHeader.show(status);
    Bande.tournamentNext.show(status);
    Bande.tournamentTools.show(status);
    Bande.tournamentLog.show(status);
    Bande.pairingWords.learn(status);
    Bande.podium.show(status);
    Bande.entrantList.show(status);
    Bande.standings.show(status);
    Bande.pairingLists.show(status);
    Bande.pairingDetails.refresh();
    Bande.bigScreen.fit(function (brief) {
      if (feed.isKnockout) Bande.bracket.show(brief);
      else Bande.fixtures.show(status);
    });
    Bande.wakeLock.keep(Bande.bigScreen.isOn() || status.you.ready);
  }

  feed.open(function () {
    draw();
    Bande.tournamentNext.follow(feed.status());
  }, hear);
  Bande.bigScreen.attach(draw);
  Bande.sound.muteWith(dom.byId("mute"));
  // Where the chat has a place of its own it is open, but must not take the focus.
  if (getComputedStyle(dom.byId("chat")).position !== "fixed") {
    dom.show("chat", true);
    dom.attribute("chat-toggle", "aria-expanded", "true");
  }
  draw();
  hear(live);
})();
