/** The links that lead back to the page of the hall from which the visitor came, or else to the lobby. */

import { root, say } from "./hall";

const KEY = "bande.mace.from";

/** Whoever goes from one duel straight to another still came from where they entered the first. */
function cameFrom(): string | null {
  const { referrer } = document;
  const hall = `${location.origin}${root}/`;
  if (!referrer.startsWith(hall)) return null;
  const isOnTheWay = /^(mace\/|login|register)/.test(referrer.slice(hall.length));
  try {
    if (isOnTheWay) return sessionStorage.getItem(KEY);
    sessionStorage.setItem(KEY, referrer);
  } catch {
    // Storage is blocked, so only the last step is known.
  }
  return isOnTheWay ? null : referrer;
}

export function attachWayBack(onLeaving?: () => void): void {
  const from = cameFrom();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.way-back")) {
    if (from) {
      link.href = from;
      link.title = (link.querySelector("span") ?? link).textContent = say("goBack");
    }
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      onLeaving?.();
      location.replace(link.href);
    };
  }
}
