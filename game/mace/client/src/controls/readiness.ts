/** Whether the player can fight, or the page is still asking something of them. */

import { dom } from "../hall";

const upright = matchMedia("(orientation: portrait)");
const { classList } = document.body;

/** The same conditions show the hints in display.css. */
export function isReady(): boolean {
  if (document.querySelector("dialog[open]")) return false;
  if (!classList.contains("by-touch")) return classList.contains("mouse-taken");
  return !upright.matches || classList.contains("staying-upright");
}

/** For a phone whose screen does not turn. */
export function offerUpright(): void {
  dom.byId("stay-upright").onclick = () => classList.add("staying-upright");
}
