/** Mouse and keyboard. Keys go by their place, so WASD is ZQSD on a French keyboard. */

import type { Action, Intent } from "./intent";

const RADIANS_PER_PIXEL = 0.0025;

const BINDINGS: Record<Action | "forward" | "back" | "left" | "right", string[]> = {
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  jump: ["Space"],
  sprint: ["ShiftLeft", "ShiftRight"],
  attack: ["Mouse0"],
  wind: ["Mouse2", "KeyE"],
};
const BOUND = new Set(Object.values(BINDINGS).flat());

/** Returns what lets go of everything. */
export function attachDesk(intent: Intent, canvas: HTMLElement, fighting: () => boolean): () => void {
  const down = new Set<string>();
  const locked = (): boolean => document.pointerLockElement === canvas;
  const pressed = (name: keyof typeof BINDINGS): boolean => BINDINGS[name].some((code) => down.has(code));

  function note(code: string, isDown: boolean): void {
    if (isDown) down.add(code);
    else if (!down.delete(code)) return;
    intent.walk(+pressed("right") - +pressed("left"), +pressed("forward") - +pressed("back"));
    for (const action of ["jump", "sprint", "attack", "wind"] as const) intent.hold(action, pressed(action));
  }

  function release(): void {
    for (const code of down) note(code, false);
  }

  addEventListener("keydown", (event) => {
    if (!fighting() || !BOUND.has(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    note(event.code, true);
  });
  addEventListener("keyup", (event) => note(event.code, false));
  canvas.addEventListener("mousedown", (event) => {
    if (locked()) note(`Mouse${event.button}`, true);
    // Browsers refuse the lock for a moment after Esc. The hint then stays, and the next click asks again.
    else if (fighting()) Promise.resolve(canvas.requestPointerLock?.()).catch(() => undefined);
  });
  addEventListener("mouseup", (event) => note(`Mouse${event.button}`, false));
  addEventListener("mousemove", (event) => {
    if (locked()) intent.turn(event.movementX * RADIANS_PER_PIXEL, event.movementY * RADIANS_PER_PIXEL);
  });
  document.addEventListener("pointerlockchange", () => {
    document.body.classList.toggle("mouse-taken", locked());
    if (!locked()) release();
  });
  return release;
}
