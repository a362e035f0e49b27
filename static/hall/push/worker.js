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
