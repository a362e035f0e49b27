/** Notes in this tab that it has a seat, so that a reload asks for it back. */

const KEY = "bande.mace.seated";

export function wasSeated(): boolean {
  try {
    return sessionStorage.getItem(KEY) === "true";
  } catch {
    return false;
  }
}

export function noteSeated(seated: boolean): void {
  try {
    sessionStorage.setItem(KEY, String(seated));
  } catch {
    // Storage is blocked. The seat then comes back with the next choice in the menu.
  }
}
