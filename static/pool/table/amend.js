/**
 * The original with some changes laid over it. It inherits the rest, so it cannot be sent as JSON.
 * @type {<T extends object>(original: T, changes: Partial<T>) => T}
 */
Bande.amend = function (original, changes) {
  "use strict";

  var copy = Object.create(original);
  for (var name in changes) copy[name] = changes[name];
  return copy;
};
