/** The page on which a challenge is written. */
(function () {
  "use strict";

  var form = /** @type {HTMLFormElement} */ (Bande.dom.byId("challenge"));
  var button = /** @type {HTMLButtonElement} */ (Bande.dom.byId("send"));

  function adjust() {
    Bande.termsForm.adjust(form, [form.game.value]);
    Bande.dom.text("challenge-error", "");
  }

  form.oninput = adjust;
  form.onsubmit = function (event) {
    var terms = Bande.termsForm.read(form);
    event.preventDefault();
    terms.to = form.getAttribute("data-to") || undefined;
    button.disabled = true;
    Bande.link.request("/api/challenges", terms, function (reply) {
      button.disabled = !reply.error;
      if (reply.error) Bande.dom.text("challenge-error", reply.message);
      // Back must not lead to a form that has been sent.
      else location.replace(Bande.page.settings.root + (terms.days ? "/" : "/#sent"));
    });
  };
  addEventListener("pageshow", adjust);
  adjust();
})();
