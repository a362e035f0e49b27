/** Actions that the hall has not confirmed. They are stored, so that a reload cannot undo one. */
Bande.outbox = (function () {
  "use strict";

  var KEPT_SECONDS = 3600;
  /** For failures that waiting will hardly mend. An outage is sat out however long it lasts. */
  var TRIES = 25;
  var OUTAGES = ["offline", "unavailable"];
  var GONE = ["no_such_table", "no_such_room", "no_such_code", "not_seated", "not_in_room"];

  function randomId() {
    var id = "";
    while (id.length < 16) id += Math.floor(Math.random() * 16).toString(16);
    return id;
  }

  /** Read afresh each time, as other tabs share it. @param {number} now @returns {StoredAction[]} */
  function stored(now) {
    try {
      return JSON.parse(Bande.memory.recall("outbox")).filter(function (/** @type {StoredAction} */ action) {
        return Math.abs(now - action.at) < KEPT_SECONDS;
      });
    } catch (unreadable) {
      return [];
    }
  }

  /** @param {OutboxOptions} line */
  function create(line) {
    /** @type {{action: StoredAction, again: boolean, done: (refusal: Refusal | null) => void}[]} */
    var queue = [];
    var failures = 0, resuming = 0;

    /** @param {string} id @param {StoredAction[]} instead */
    function replaceStored(id, instead) {
      Bande.memory.keep("outbox", JSON.stringify(stored(line.now()).filter(function (action) {
        return action.id !== id;
      }).concat(instead)));
    }

    function sendFirst() {
      var entry = queue[0], action = entry.action;
      line.send(action, function (reply, pauseMs) {
        if (pauseMs && (OUTAGES.indexOf(reply.error) >= 0 || ++failures < TRIES)) {
          entry.again = true;
          return void setTimeout(sendFirst, pauseMs);
        }
        if (pauseMs) reply.error = "offline";
        failures = 0;
        resuming = Math.max(0, resuming - 1);
        if (action.scope) replaceStored(action.id, []);
        queue.shift();
        // It was the first try, whose reply got lost, that took the seat away.
        var left = action.name === "leave" && entry.again && GONE.indexOf(reply.error) >= 0;
        var refusal = reply.error && !left ? reply : null, more = queue.length > 0;
        line.settle(action, reply, refusal);
        entry.done(refusal);
        if (more) sendFirst();
      });
    }

    /** @type {(action: StoredAction, again: boolean, done: (refusal: Refusal | null) => void) => void} */
    function enqueue(action, again, done) {
      if (queue.push({ action: action, again: again, done: done }) === 1) sendFirst();
    }

    return {
      /** @type {(scope: string | null, ...given: Parameters<Link["act"]>) => void} Without a scope, nothing is stored. */
      add: function (scope, name, body, done) {
        var action = { id: randomId(), scope: scope, at: line.now(), name: name, body: body };
        if (scope) replaceStored(action.id, [action]);
        enqueue(action, false, done || Boolean);
      },
      /** Sends what an earlier page has left unconfirmed. @param {string} scope @param {() => void} done After each. */
      resume: function (scope, done) {
        stored(line.now()).forEach(function (action) {
          if (action.scope !== scope) return;
          resuming++;
          enqueue(action, true, done);
        });
      },
      resuming: function () {
        return resuming > 0;
      }
    };
  }

  return { create: create };
})();
