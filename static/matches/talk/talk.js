/** What the players say to each other, in the chat and in bubbles. */
Bande.talk = (function () {
  "use strict";

  /**
   * @param {string} base The path of the table or room in the API.
   * @returns {(state: TalkState, offer?: DrawOffer | null) => void} An offer fills its seat's bubble between messages.
   */
  function attach(base) {
    var chat = Bande.chat.attach(base + "chat", Bande.bubbles.hear);
    var size = document.querySelectorAll(".bubble").length, wasMyTurn = false, wasOver = false;

    return function (state, offer) {
      if ((state.myTurn && !wasMyTurn) || (state.over && !wasOver)) chat.makeWay();
      wasOver = state.over;
      wasMyTurn = state.myTurn;
      chat.show(state);
      for (var seat = 0; seat < size; seat++) {
        var words = Bande.bubbles.lastWords(state.speakers, seat);
        if (!words && offer && offer.seat === seat) Bande.bubbles.show(seat, offer.words, offer.answer || chat.open);
        else Bande.bubbles.show(seat, words, chat.open);
      }
    };
  }

  return { attach: attach };
})();
