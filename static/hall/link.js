/** The line to the server, for every game and the lobby: polling, retries and the clock offset. */
Bande.link = (function () {
  "use strict";

  var POLL_MS = 1200;
  var LIVELY_POLL_MS = 250;
  var TIMEOUT_MS = 8000;
  var ACTION_TRIES = 25;
  var PARTING_MS = 3000;

  var settings = Bande.page.settings, entering = false;

  /**
   * Calls back with the decoded reply or refusal, and with a pause if the request is worth repeating.
   * @param {string} path
   * @param {object | null} body Null for a GET.
   * @param {(reply: any, pauseMs: number) => void} done
   */
  function exchange(path, body, done) {
    var request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", settings.root + path);
    request.responseType = "json";
    request.timeout = TIMEOUT_MS;
    if (body) {
      request.setRequestHeader("Content-Type", "application/json");
      request.setRequestHeader("X-CSRFToken", settings.csrf || "");
    }
    request.onloadend = function () {
      var answered = request.response && request.status < 500 && request.status !== 429;
      var retryAfter = Number(request.getResponseHeader("Retry-After")) * 1000;
      var offline = { error: "offline", message: Bande.page.t("The hall cannot be reached.") };
      done(request.response || offline, answered ? 0 : retryAfter || POLL_MS);
    };
    request.send(body && JSON.stringify(body));
    return request;
  }

  /**
   * A single GET or POST, which is not repeated. A visitor has no token yet, and logging in elsewhere
   * in the browser renews it.
   * @type {(...given: Parameters<typeof exchange>) => void}
   */
  function send(path, body, done) {
    function withNewToken() {
      exchange("/api/session", null, function (session, pauseMs) {
        if (session.error) return done(session, pauseMs);
        settings.csrf = session.csrf;
        exchange(path, body, done);
      });
    }

    if (body && !settings.csrf) return withNewToken();
    exchange(path, body, function (reply, pauseMs) {
      if (reply.error === "csrf") withNewToken();
      else done(reply, pauseMs);
    });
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
    /** @type {{path: string, body: object, tries: number, done?: (refusal: Refusal | null) => void}[]} */
    var actions = [];
    var connected = true, lastLive = "null", silentUntil = 0, nextPoll = 0;
    /** @type {XMLHttpRequest} */
    var polling;

    /** @param {boolean} reached */
    function noteConnection(reached) {
      connected = reached;
      Bande.dom.byId("reconnecting").hidden = reached;
    }

    /** @param {S} status */
    function accept(status) {
      // The reply that travelled fastest tells the time best, unless one of the clocks has been set.
      var sample = status.now - Date.now() / 1000;
      if (offset === null || sample > offset || sample < offset - 2) offset = sample;
      version = status.version;
      options.onStatus(status);
    }

    /** @param {number} ms */
    function pollIn(ms) {
      nextPoll = setTimeout(poll, ms);
    }

    function stopPolling() {
      clearTimeout(nextPoll);
      polling.onloadend = null;
      polling.abort();
    }

    function poll() {
      var began = Date.now();
      var since = version;
      var query = since === null ? "" : "&since=" + since + "&wait=" + (connected ? POLL_MS / 1000 : 0);
      polling = exchange(options.base + "get_status?quiet=1" + query, null, function (reply, pauseMs) {
        noteConnection(!pauseMs);
        if (pauseMs) return pollIn(pauseMs);
        if (reply.error) return options.onEnd && options.onEnd(reply);
        var live = JSON.stringify(reply.live || null), gap = live === lastLive ? POLL_MS : LIVELY_POLL_MS;
        lastLive = live;
        pollIn(reply.unchanged ? Math.min(gap, began + gap - Date.now()) : 0);
        // An action's reply may have overtaken this one. Otherwise any version stands, even a lower one.
        if (!reply.unchanged && (version === since || reply.version > Number(version))) accept(reply);
        if (options.onLive) options.onLive(reply.live || null);
      });
    }

    function sendFirstAction() {
      var action = actions[0], parting = action.path === options.base + options.parting;
      if (parting) stopPolling();
      send(action.path, action.body, function (reply, pauseMs) {
        if (reply.error === "busy") pauseMs = 0; // The player is told, and decides whether to try again.
        noteConnection(!pauseMs);
        if (pauseMs && ++action.tries < ACTION_TRIES) return void setTimeout(sendFirstAction, pauseMs);
        if (parting) pollIn(reply.error ? 0 : PARTING_MS);
        actions.shift();
        if (actions.length) sendFirstAction();
        if (pauseMs) reply.error = "offline";
        // A poll may have brought this version already, but under a session that has ended since.
        if (!reply.error && reply.version >= Number(version)) accept(reply);
        if (action.done) action.done(reply.error ? reply : null);
      });
    }

    poll();
    return {
      act: function (name, body, done) {
        actions.push({ path: options.base + name, body: body, tries: 0, done: done });
        if (actions.length === 1) sendFirstAction();
      },
      tell: function (name, body) {
        if (!connected || Date.now() < silentUntil) return;
        send(options.base + name, body, function (_, pauseMs) {
          silentUntil = Date.now() + pauseMs;
        });
      },
      now: function () {
        return Date.now() / 1000 + Number(offset);
      }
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
      if (reply.error) Bande.dom.toast(reply.message);
      else go(reply);
    });
  }

  return { open: open, request: send, enter: enter };
})();
