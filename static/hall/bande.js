/* exported Bande */
/** The one global. Every other script adds one member to it. */
// eslint-disable-next-line no-redeclare
var Bande = {};
