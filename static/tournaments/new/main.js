/** The form that announces a tournament. */
(function () {
  "use strict";

  var dom = Bande.dom, settings = Bande.page.settings, page = settings.page;
  var form = /** @type {HTMLFormElement} */ (dom.byId("plan"));
  var button = /** @type {HTMLButtonElement} */ (dom.byId("create"));

  /** @param {string} name */
  function field(name) {
    return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  }

  function keepFinalLonger() {
    /** @type {HTMLInputElement[]} */
    var options = [].slice.call(form.querySelectorAll("[name=final_race_to]"));
    options.forEach(function (option) {
      option.disabled = Number(option.value) <= Number(field("race_to").value);
      if (option.disabled && option.checked) options[0].checked = true;
    });
  }

  function adjust() {
    var fee = Number(field("entry").value), isTooDear = page.account && field("plays").checked && fee > Number(page.balance);
    Bande.termsForm.adjust(form, ["game", "format", "start", "span"].map(function (name) {
      return field(name).value;
    }).concat(fee > 0 ? "fee" : []));
    keepFinalLonger();
    field("entry").setCustomValidity(isTooDear ? Bande.page.t("You cannot pay this fee yourself.") : "");
    dom.text("plan-error", "");
  }

  function read() {
    var plan = Bande.termsForm.read(form), rated = field("rated");
    plan.name = field("name").value;
    plan.most_players = plan.most_players || undefined;
    // A date without a zone is read in the browser's own.
    if (plan.start === "timed") plan.starts_at = new Date(field("starts_at").value).getTime() / 1000;
    if (rated.matches(":enabled")) plan.rated = rated.checked;
    plan.start = plan.span = plan.plays = undefined;
    return plan;
  }

  /** @param {{id: string, entry: number}} created */
  function enter(created) {
    // Back must not lead to a form that has been sent.
    var go = location.replace.bind(location, settings.root + "/tournaments/" + created.id);
    Bande.planDraft.forget();
    // If joining fails, the tournament's page has the button for it.
    if (field("plays").checked) Bande.link.request("/api/tournaments/" + created.id + "/join", { entry: created.entry }, go);
    else go();
  }

  form.oninput = function () {
    adjust();
    Bande.planDraft.keep();
  };
  form.onsubmit = function (event) {
    event.preventDefault();
    Bande.planDraft.keep();
    if (!page.account) return location.assign(page.login);
    button.disabled = true;
    Bande.link.request("/api/tournaments", read(), function (reply) {
      if (!reply.error) return enter(reply);
      button.disabled = false;
      if (reply.error === "login_required") location.assign(page.login);
      else dom.text("plan-error", reply.message);
    });
  };
  // The browser cannot point at a field that is folded away.
  dom.byId("more").addEventListener("invalid", function () {
    dom.byId("more").setAttribute("open", "");
  }, true);
  Bande.planDraft.restore();
  adjust();
})();
