/** Agreeing to the next game, in words: who is ready, who is awaited, and what the viewer can do about it. */
Bande.consent = (function () {
  "use strict";

  var t = Bande.page.t;

  /** @param {string[]} names */
  function listed(names) {
    var last = names[names.length - 1];
    return names.length > 1 ? t("{names} and {last}", { names: names.slice(0, -1).join(", "), last: last }) : last;
  }

  /** What the others want of the viewer, if anything. @param {Consent} consent */
  function call(consent) {
    if (consent.mine || !consent.willing.length) return "";
    var who = { name: listed(consent.willing) };
    if (consent.first) return t("{name} wants to play.", who);
    return consent.willing.length > 1 ? t("{name} want a rematch.", who) : t("{name} wants a rematch.", who);
  }

  /** Empty while nobody has agreed. @param {Consent} consent */
  function note(consent) {
    var timed = consent.seconds !== undefined, facts = { name: listed(consent.awaited), seconds: Number(consent.seconds) };
    if (!consent.mine) return call(consent) + (timed ? " " + t("Your seat is held for {seconds} s.", facts) : "");
    if (!consent.awaited.length) return t("You are both ready, so either of you can start.");
    return timed ? t("You are ready. Waiting for {name}: {seconds} s", facts) : t("You are ready. Waiting for {name}…", facts);
  }

  /** @param {Consent} consent @param {string} title @param {string} action Gives it. @returns {CardStep} */
  function step(consent, title, action) {
    var asked = call(consent), alone = !consent.willing.length && !consent.awaited.length;
    var again = alone ? t("Play again") : asked ? t("Accept the rematch") : t("Rematch");
    return {
      title: title,
      note: note(consent),
      call: asked,
      action: consent.mine && consent.awaited.length ? undefined : action,
      label: consent.first ? t("Start game") : again,
      withdrawal: consent.mine ? (consent.first ? t("I am not ready") : t("Withdraw my offer")) : undefined,
      stake: consent.stake
    };
  }

  return { call: call, note: note, step: step };
})();
