/** The duel's sounds, made by the hall's synthesiser. */

import type { GameEvent, Seat } from "./protocol";

/** A fading tone: hertz, seconds to decay, level, and perhaps a delay and a roughness (2 is noise). */
type Tone = [number, number, number, number?, number?];

interface Synthesiser {
  voice(tones: Tone[]): (force: number) => void;
  setMuted(on: boolean): void;
  muted(): boolean;
}

export interface Sound {
  play(event: GameEvent, you: Seat): void;
  /** Call from a gesture: browsers keep a page silent until there has been one. */
  unlock(): void;
  setMuted(on: boolean): void;
}

/** Rushing air: overlapping bands of noise that glide from one pitch to another, swelling and fading. */
function rush(from: number, to: number, seconds: number, level: number): Tone[] {
  const bands = 12;
  return Array.from({ length: bands }, (_, band) => {
    const share = (band + 0.5) / bands;
    return [from * (to / from) ** share, seconds / 6, level * Math.sin(Math.PI * share), share * seconds, 0.7];
  });
}

/** Struck steel, whose overtones are not multiples of its pitch. */
function clang(pitch: number, seconds: number, level: number): Tone[] {
  return [1, 1.58, 2.41, 3.77].map((ratio) => [pitch * ratio, seconds / ratio, level / ratio]);
}

const TONES: Record<GameEvent["kind"], Tone[]> = {
  swing: rush(1100, 300, 0.16, 0.11),
  throw: rush(400, 1800, 0.2, 0.09),
  hit: [[120, 0.05, 0.6], [900, 0.015, 0.4, 0, 2], ...clang(620, 0.11, 0.22)],
  smash: [[55, 0.2, 0.8], [95, 0.1, 0.5], [200, 0.14, 0.35, 0, 0.6], [900, 0.03, 0.5, 0, 2], ...clang(390, 0.26, 0.28)],
  burst: [[85, 0.07, 0.5], [500, 0.04, 0.3, 0, 1.2], ...rush(1400, 250, 0.4, 0.1)],
  knockout: [[70, 0.09, 0.6, 0.25], ...clang(196, 0.5, 0.32)],
};

export function createSound(): Sound {
  const { sound } = (window as unknown as { Bande: { sound: Synthesiser } }).Bande;
  const voices = new Map(Object.entries(TONES).map(([kind, tones]) => [kind, sound.voice(tones)]));
  return {
    play({ kind, seat }, you) {
      const blow = kind === "hit" || kind === "smash" || kind === "knockout";
      voices.get(kind)?.(blow || seat === you ? 1 : 0.5);
    },
    // Setting the switch wakes the synthesiser.
    unlock: () => sound.setMuted(sound.muted()),
    setMuted: (on) => sound.setMuted(on),
  };
}
