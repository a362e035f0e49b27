/** The switch in templates/hall/push.html. Push is on if both the hall and the browser say so. */
(function () {
  "use strict";

  var STATES = ["off", "on", "insecure", "unable", "blocked"];

  var dom = Bande.dom, home = Bande.page.settings.root + "/";
  var button = dom.byId("push-switch"), state = "off", busy = false;

  /** @param {string} next @param {string} [error] */
  function show(next, error) {
    state = next;
    setBusy(false);
    STATES.forEach(function (one) {
      dom.show("push-" + one, one === state);
    });
    dom.text("push-error", error || "");
    dom.show("push-buttons", state === "on" || state === "off");
    button.textContent = button.dataset[state] || "";
  }

  /** Not `disabled`, which would take the focus away. @param {boolean} value */
  function setBusy(value) {
    busy = value;
    button.setAttribute("aria-disabled", String(value));
  }

  function fail() {
    show("off", dom.byId("push-error").dataset.failed);
  }

  /** Another hall may have the scope above this one's. */
  function existing() {
    return navigator.serviceWorker.getRegistration(home).then(function (worker) {
      return worker && worker.scope === location.origin + home ? worker.pushManager.getSubscription() : null;
    });
  }

  function discard() {
    return existing().then(function (subscription) {
      return subscription ? subscription.unsubscribe() : false;
    });
  }

  /** @param {PushSubscription} subscription */
  function tellHall(subscription) {
    Bande.link.request("/api/push/subscribe", subscription.toJSON(), function (reply) {
      show(reply.error ? state : "on", reply.message);
    });
  }

  /** @param {ServiceWorkerRegistration} worker @param {string} key */
  function subscribe(worker, key) {
    var starting = worker.installing || worker.waiting;
    if (worker.active) {
      worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).then(tellHall, fail);
    } else if (starting) {
      starting.onstatechange = subscribe.bind(null, worker, key);
      return;
    } else fail();
    if (starting) starting.onstatechange = null;
  }

  /** An earlier subscription may be dead or another player's, so it begins afresh. @param {string} key */
  function register(key) {
    discard().then(function () {
      return navigator.serviceWorker.register(home + "push-worker.js");
    }).then(function (worker) {
      subscribe(worker, key);
    }, fail);
  }

  function turnOn() {
    // First, while the tap still counts as the player's wish.
    Notification.requestPermission().then(function (answer) {
      if (answer !== "granted") return show(answer === "denied" ? "blocked" : "off");
      Bande.link.request("/api/push/key", {}, function (reply) {
        if (reply.error) show("off", reply.message);
        else register(reply.key);
      });
    }, fail);
  }

  function turnOff() {
    Bande.link.request("/api/push/unsubscribe", {}, function (reply) {
      if (reply.error) return show("on", reply.message);
      var done = show.bind(null, "off", "");
      discard().then(done, done);
    });
  }

  function begin() {
    if (!window.isSecureContext) return show("insecure");
    if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) return show("unable");
    if (Notification.permission === "denied") return show("blocked");
    if (dom.byId("push").dataset.on !== "true") return show("off");
    existing().then(function (subscription) {
      show(subscription ? "on" : "off");
      if (!subscription) return;
      // The browser may have renewed it, or the player switched the language.
      setBusy(true);
      tellHall(subscription);
    }, fail);
  }

  button.onclick = function () {
    if (busy) return;
    setBusy(true);
    if (state === "on") turnOff();
    else turnOn();
  };
  begin();
})();
