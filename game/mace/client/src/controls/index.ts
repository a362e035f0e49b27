/** Joins the devices. The one used last decides whether the touch controls show. */

import { attachDesk } from "./desk";
import type { Intent } from "./intent";
import { offerUpright } from "./readiness";
import { attachTouch } from "./touch";

/** Returns what lets go of every key, finger and the mouse. */
export function attachControls(intent: Intent, canvas: HTMLElement, fighting: () => boolean): () => void {
  const releases = [attachTouch(intent), attachDesk(intent, canvas, fighting)];
  const byTouch = (on: boolean): boolean => document.body.classList.toggle("by-touch", on);

  function release(): void {
    releases.forEach((each) => each());
    intent.forgetTaps();
    if (document.pointerLockElement) document.exitPointerLock();
  }

  offerUpright();
  byTouch(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => byTouch(event.pointerType !== "mouse"), true);
  addEventListener("contextmenu", (event) => {
    if (fighting()) event.preventDefault();
  });
  addEventListener("blur", release);
  document.addEventListener("visibilitychange", release);
  return release;
}
