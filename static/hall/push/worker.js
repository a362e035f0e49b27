/** The service worker. It shows what is pushed, and leaves the pages' requests alone. */
(function () {
  "use strict";

  /** The types of a worker and those of a page cannot be loaded together. @type {any} */
  var worker = self;
  /** @type {string} */
  var home = worker.registration.scope;

  worker.addEventListener("install", function () {
    worker.skipWaiting();
  });

  worker.addEventListener("push", function (/** @type {any} */ event) {
    /** @type {{title: string, text: string, page: string}} */
    var message = event.data.json();
    event.waitUntil(worker.registration.showNotification(message.title, {
      body: message.text,
      icon: home + "static/hall/icon-192.png",
      data: home + message.page.slice(1),
      // The same words about the same page take the place of the earlier ones.
      tag: message.page + " " + message.text,
      renotify: true
    }));
  });

  /** @param {string} path @param {string} csrf @param {object} body */
  function post(path, csrf, body) {
    var headers = { "Content-Type": "application/json", "X-CSRFToken": csrf };
    return fetch(home + path, { method: "POST", headers: headers, body: JSON.stringify(body) }).then(read);
  }

  /** @param {Response} reply */
  function read(reply) {
    return reply.json();
  }

  /** Only for a login that has push on: by now the browser may be another player's. @param {{csrf: string}} session */
  function renew(session) {
    return post("api/push/key", session.csrf, {}).then(function (hall) {
      if (!hall.on) return null;
      return worker.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: hall.key })
        .then(post.bind(null, "api/push/subscribe", session.csrf));
    });
  }

  // The browser has replaced or lost its subscription. Not every browser says which, so it is asked for one anew.
  worker.addEventListener("pushsubscriptionchange", function (/** @type {any} */ event) {
    event.waitUntil(fetch(home + "api/session").then(read).then(renew));
  });

  worker.addEventListener("notificationclick", function (/** @type {any} */ event) {
    var address = event.notification.data;
    event.notification.close();
    // eslint-disable-next-line es-x/no-string-prototype-matchall -- these are no strings
    event.waitUntil(worker.clients.matchAll({ type: "window", includeUncontrolled: true }).then(
      function (/** @type {{url: string, focus(): unknown}[]} */ tabs) {
        var open = tabs.filter(function (tab) {
          return tab.url === address;
        })[0];
        return open ? open.focus() : worker.clients.openWindow(address);
      }
    ));
  });
})();
