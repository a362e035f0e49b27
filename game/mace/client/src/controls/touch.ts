/** Fingers. Each belongs to the part it came down on until it lifts, so all parts work at once. */

import { dom } from "../hall";
import type { Action, Intent } from "./intent";

const STICK_PIXELS = 44;
const DEAD_ZONE = 0.15;
const RADIANS_PER_PIXEL = 0.007;

interface Gesture {
  move?(event: PointerEvent): void;
  end?(): void;
}

/** Lets one finger at a time use a part. Returns what ends its gesture early. */
function follow(id: string, begin: (event: PointerEvent) => Gesture): () => void {
  const part = dom.byId(id);
  let finger: { id: number; gesture: Gesture } | null = null;

  function release(): void {
    finger?.gesture.end?.();
    finger = null;
  }

  part.addEventListener("pointerdown", (event) => {
    if (finger || event.pointerType === "mouse") return;
    event.preventDefault();
    part.setPointerCapture(event.pointerId);
    finger = { id: event.pointerId, gesture: begin(event) };
  });
  // On the window, since a part that has been hidden meanwhile hears nothing more.
  addEventListener("pointermove", (event) => {
    if (event.pointerId === finger?.id) finger.gesture.move?.(event);
  });
  for (const ending of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    addEventListener(ending, (event) => {
      if (event.pointerId === finger?.id) release();
    });
  }
  return release;
}

function steering(intent: Intent, start: PointerEvent): Gesture {
  const { style } = dom.byId("stick");
  style.setProperty("--left", `${start.clientX}px`);
  style.setProperty("--top", `${start.clientY}px`);
  return {
    move(event) {
      const right = (event.clientX - start.clientX) / STICK_PIXELS;
      const forward = (start.clientY - event.clientY) / STICK_PIXELS;
      const length = Math.hypot(right, forward);
      const scale = length < DEAD_ZONE ? 0 : 1 / Math.max(1, length);
      intent.walk(right * scale, forward * scale);
      style.setProperty("--x", String(right * scale));
      style.setProperty("--z", String(forward * scale));
    },
    end() {
      intent.walk(0, 0);
      style.cssText = "";
    },
  };
}

function looking(intent: Intent, start: PointerEvent): Gesture {
  let last = start;
  return {
    move(event) {
      intent.turn((event.clientX - last.clientX) * RADIANS_PER_PIXEL, (event.clientY - last.clientY) * RADIANS_PER_PIXEL);
      last = event;
    },
  };
}

/** Returns what lets go of everything. */
export function attachTouch(intent: Intent): () => void {
  function hold(action: Action, down: boolean): void {
    intent.hold(action, down);
    dom.mark(`press-${action}`, "down", down);
  }

  const releases = [
    follow("walk", (start) => steering(intent, start)),
    follow("look", (start) => looking(intent, start)),
    // A switch, because the thumb beside it is needed on the stick.
    follow("press-sprint", () => {
      hold("sprint", !intent.holds("sprint"));
      return {};
    }),
    () => hold("sprint", false),
    ...(["jump", "attack", "wind"] as const).map((action) =>
      follow(`press-${action}`, (start) => {
        hold(action, true);
        return { ...looking(intent, start), end: () => hold(action, false) };
      }),
    ),
  ];
  return () => releases.forEach((release) => release());
}
