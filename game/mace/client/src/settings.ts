/** The settings dialog. This browser remembers its choices; the sound is switched for the whole hall. */

import { dom, hallSound } from "./hall";

export interface Settings {
  shadows: boolean;
  sound: boolean;
  sensitivity: number;
}

const KEY = "bande.mace";

function remembered(): Partial<Settings> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Calls `apply` now and on every change. */
export function attachSettings(apply: (settings: Settings) => void): void {
  const dialog = dom.dialogOf("settings");
  const shadows = dom.byId<HTMLInputElement>("shadows");
  const sound = dom.byId<HTMLInputElement>("sound");
  const sensitivity = dom.byId<HTMLInputElement>("sensitivity");
  const chosen = (): Settings => ({ shadows: shadows.checked, sound: sound.checked, sensitivity: sensitivity.valueAsNumber });

  const earlier = remembered();
  shadows.checked = earlier.shadows ?? !matchMedia("(pointer: coarse)").matches;
  sound.checked = !hallSound.muted();
  sensitivity.value = String(earlier.sensitivity ?? 1);
  apply(chosen());

  dom.byId("menu-settings").onclick = () => dialog.showModal();
  dialog.addEventListener("input", () => {
    apply(chosen());
    hallSound.setMuted(!sound.checked);
    try {
      localStorage.setItem(KEY, JSON.stringify({ shadows: shadows.checked, sensitivity: sensitivity.valueAsNumber }));
    } catch {
      // Storage is blocked, so the choice lasts as long as the page.
    }
  });
}
