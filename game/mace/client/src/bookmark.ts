/** Notes in this tab that it has a seat, and as whom, so that a reload asks for it back or says why not. */

const KEY = "bande.mace.seated";

/** The player's kind, or empty. */
export function seatedAs(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

export function noteSeated(kind: string): void {
  try {
    sessionStorage.setItem(KEY, kind);
  } catch {
    // Storage is blocked. The hall's word on the seat then has to do.
  }
}
