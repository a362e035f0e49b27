/**
 * The practice table's address, from the host's root. Empty fields are left out.
 * @param {Record<string, string | number | number[] | null | undefined>} fields
 */
Bande.practiceAddress = function (fields) {
  "use strict";

  return Bande.page.settings.root + "/pool/practice?" + Object.keys(fields).map(function (name) {
    var value = fields[name];
    // Some messengers end a link at a comma.
    return value === null || value === undefined ? "" : name + "=" + String(value).replace(/,/g, "-");
  }).filter(Boolean).join("&");
};
