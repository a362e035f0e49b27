/** The line to the server, for every game and the lobby: requests, statuses and the server's time. */
Bande.link = (function () {
  "use strict";

  var RETRY_MS = 1200;
  var TIMEOUT_MS = 8000;
  /** The time that the next page is given to arrive. */
  var PARTING_MS = 3000;

  var settings = Bande.page.settings, entering = false;
  /** @type {LinkObserver[]} */
  var observers = [];

  /** @param {keyof LinkObserver} event @param {unknown} [first] @param {unknown} [second] */
  function notify(event, first, second) {
    observers.forEach(function (observer) {
      var hear = /** @type {Function | undefined} */ (observer[event]);
      if (hear) hear(first, second);
    });
  }

  /**
   * @param {string} path
   * @param {object | null} body Null for a GET.
   * @param {Answered} done
   * @param {string} [id] Lets the server tell a repeated action from a new one.
   */
  function exchange(path, body, done, id) {
    var request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", settings.root + path);
    request.responseType = "json";
    request.timeout = TIMEOUT_MS;
    if (body) {
      request.setRequestHeader("Content-Type", "application/json");
      request.setRequestHeader("X-CSRFToken", settings.csrf || "");
    }
    if (id) request.setRequestHeader("Idempotency-Key", id);
    request.onloadend = function () {
      var answered = request.response && request.status < 500 && request.status !== 429;
      var retryAfter = Number(request.getResponseHeader("Retry-After")) * 1000;
      var offline = { error: "offline", message: Bande.page.t("The hall cannot be reached.") };
      done(request.response || offline, answered ? 0 : retryAfter || RETRY_MS);
    };
    request.send(body && JSON.stringify(body));
    return request;
  }

  /**
   * A single GET or POST, which is not repeated. A visitor has no token yet, and logging in elsewhere
   * in the browser renews it.
   * @type {(...given: Parameters<typeof exchange>) => void}
   */
  function send(path, body, done, id) {
    function withNewToken() {
      exchange("/api/session", null, function (session, pauseMs) {
        if (session.error) return done(session, pauseMs);
        settings.csrf = session.csrf;
        exchange(path, body, done, id);
      });
    }

    if (body && !settings.csrf) return withNewToken();
    exchange(path, body, function (reply, pauseMs) {
      if (reply.error === "csrf") withNewToken();
      else done(reply, pauseMs);
    }, id);
  }

  /**
   * @template {Versioned} S
   * @param {LinkOptions<S>} options
   * @returns {ServerLink}
   */
  function open(options) {
    /** @type {number | null} */
    var version = null;
    /** @type {number | null} */
    var offset = null;
    /** @type {string | null} */
    var scope = null;
    var failing = { poll: false, action: false }, silentUntil = 0;
    var outbox = Bande.outbox.create({ now: now, send: sendAction, settle: settle });
    var polls = Bande.polling.start({
      ask: function (query, done) {
        return exchange(options.base + "get_status?hints=1&quiet=1" + query, null, done);
      },
      version: function () {
        return version;
      },
      onReach: noteReach.bind(null, "poll"),
      onStatus: accept,
      onLive: options.onLive,
      onHint: notify.bind(null, "onHint"),
      onEnd: function (refusal) {
        if (options.onEnd) options.onEnd(refusal);
        notify("onEnd");
      }
    });

    function now() {
      return Bande.page.elapsed() / 1000 + Number(offset);
    }

    /** @param {"poll" | "action"} kind @param {boolean} reached */
    function noteReach(kind, reached) {
      failing[kind] = !reached;
      Bande.dom.byId("reconnecting").hidden = !failing.poll && !failing.action;
    }

    /** @param {S} status */
    function learn(status) {
      // The reply that travelled fastest tells the time best, unless the server's clock has been set.
      var sample = status.now - Bande.page.elapsed() / 1000, first = offset === null;
      if (offset === null || sample > offset || sample < offset - 2) offset = sample;
      var own = options.scope && options.scope(status);
      scope = own ? options.base + JSON.stringify(own) : null;
      if (first && scope) outbox.resume(scope, polls.refresh);
    }

    /** @param {S} status */
    function accept(status) {
      version = status.version;
      learn(status);
      options.onStatus(status);
      notify("onStatus", options.base, status);
    }

    /** @type {OutboxOptions["send"]} */
    function sendAction(action, done) {
      if (action.name === options.parting) polls.pause();
      send(options.base + action.name, action.body, function (reply, pauseMs) {
        if (reply.error === "busy") pauseMs = 0; // The player is told, and decides whether to try again.
        if (pauseMs) polls.doubt();
        noteReach("action", !pauseMs);
        done(reply, pauseMs);
      }, action.id);
    }

    /** @type {OutboxOptions["settle"]} */
    function settle(action, reply, refusal) {
      noteReach("action", true);
      if (action.name === options.parting) polls.resumeIn(refusal ? 0 : PARTING_MS);
      // A poll may have brought this version already, but under a session that has ended since.
      if (!reply.error && reply.version >= Number(version)) accept(reply);
    }

    notify("onOpen");
    if (options.first) learn(options.first);
    return {
      act: function (name, body, done) {
        outbox.add(scope, name, body, done);
      },
      tell: function (name, body) {
        if (failing.poll || failing.action || Bande.page.elapsed() < silentUntil) return;
        send(options.base + name, body, function (_, pauseMs) {
          silentUntil = Bande.page.elapsed() + pauseMs;
        });
      },
      now: now,
      resuming: outbox.resuming
    };
  }

  /**
   * Asks for a table or a room, to go there. One such request runs at a time, and its refusal is shown.
   * @param {string} path @param {object} body @param {(reply: any) => void} go
   */
  function enter(path, body, go) {
    if (entering) return;
    entering = true;
    send(path, body, function (reply) {
      entering = false;
      if (reply.error) return Bande.dom.toast(reply.message);
      go(reply);
      if (entering) return;
      // A second tap may still come while the next page loads.
      entering = true;
      setTimeout(mayEnter, PARTING_MS);
    });
  }

  function mayEnter() {
    entering = false;
  }

  /** @param {LinkObserver} observer */
  function observe(observer) {
    observers.push(observer);
  }

  addEventListener("pagehide", mayEnter);
  return { open: open, request: send, enter: enter, observe: observe };
})();
