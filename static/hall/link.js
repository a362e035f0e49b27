/** The line to the server, for every game and the lobby: polling, retries and the clock offset. */
Bande.link = (function () {
  "use strict";

  var POLL_MS = 1200;
  var TIMEOUT_MS = 8000;
  var ACTION_TRIES = 25;

  /**
   * Calls back with the decoded reply, or with null and a pause if the request is worth repeating.
   * @param {string} path
   * @param {object | null} body Null for a GET.
   * @param {(reply: any, pauseMs: number) => void} done
   */
  function send(path, body, done) {
    var request = new XMLHttpRequest();
    request.open(body ? "POST" : "GET", Bande.page.settings.root + path);
    request.responseType = "json";
    request.timeout = TIMEOUT_MS;
    if (body) {
      request.setRequestHeader("Content-Type", "application/json");
      request.setRequestHeader("X-CSRFToken", Bande.page.settings.csrf || "");
    }
    request.onloadend = function () {
      var answered = request.response && request.status < 500 && request.status !== 429;
      var retryAfter = Number(request.getResponseHeader("Retry-After")) * 1000;
      done(answered ? request.response : null, retryAfter || POLL_MS);
    };
    request.send(body && JSON.stringify(body));
  }

  /**
   * @template {Versioned} S
   * @param {LinkOptions<S>} options
   * @returns {Link}
   */
  function open(options) {
    /** @type {number | null} */
    var version = null;
    /** @type {number | null} */
    var offset = null;
    /** @type {{path: string, body: object, tries: number, done?: (refusal: Refusal | null) => void}[]} */
    var actions = [];
    var connected = true;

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

    function poll() {
      var began = Date.now();
      var since = version;
      var query = since === null ? "" : "?since=" + since + "&wait=" + (connected ? POLL_MS / 1000 : 0);
      send(options.base + "get_status" + query, null, function (reply, pauseMs) {
        noteConnection(Boolean(reply));
        if (!reply) return void setTimeout(poll, pauseMs);
        if (reply.error) return options.onEnd && options.onEnd(reply);
        var rest = Math.min(POLL_MS, began + POLL_MS - Date.now());
        setTimeout(poll, reply.unchanged ? rest : 0);
        // An action's reply may have overtaken this one. Otherwise any version stands, even a lower one.
        if (!reply.unchanged && (version === since || reply.version > Number(version))) accept(reply);
        if (options.onLive) options.onLive(reply.live || null);
      });
    }

    function sendFirstAction() {
      var action = actions[0];
      send(action.path, action.body, function (reply, pauseMs) {
        noteConnection(Boolean(reply));
        if (!reply && ++action.tries < ACTION_TRIES) return void setTimeout(sendFirstAction, pauseMs);
        actions.shift();
        if (actions.length) sendFirstAction();
        var answer = reply || { error: "offline", message: Bande.page.t("The hall cannot be reached.") };
        if (!answer.error && answer.version > Number(version)) accept(answer);
        if (action.done) action.done(answer.error ? answer : null);
      });
    }

    poll();
    return {
      act: function (name, body, done) {
        actions.push({ path: options.base + name, body: body, tries: 0, done: done });
        if (actions.length === 1) sendFirstAction();
      },
      now: function () {
        return Date.now() / 1000 + Number(offset);
      }
    };
  }

  return { open: open };
})();
