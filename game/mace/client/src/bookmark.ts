/** Notes in this tab that it has a seat, and as whom, so that a reload asks for it back or says why not. */

const KEY = "bande.mace.seated";

/** Stands for any guest, whose seat follows them into an account. No account can have this name. */
export const GUEST = "(guest)";

/** An account's name, GUEST, or empty. */
export function seatedAs(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function seatedAccount(): string {
  return seatedAs() === GUEST ? "" : seatedAs();
}

export function noteSeated(who: string): void {
  try {
    sessionStorage.setItem(KEY, who);
  } catch {
    // Storage is blocked. The hall's word on the seat then has to do.
  }
}
