import { ConeGeometry, CylinderGeometry, IcosahedronGeometry, MathUtils } from "three";
import type { BufferGeometry } from "three";
import { GOLD, IRON, STEEL, WOOD } from "./palette";
import { model, part } from "./shapes";

const HEAD = 0.68;
const STRIKE_MS = 90;
const RECOVER_MS = 330;

/** Upright, and held at the origin. */
export function maceShape(): BufferGeometry {
  const spike = (): BufferGeometry => new ConeGeometry(0.05, 0.13, 4).translate(0, 0.18, 0);
  const spikes = Array.from({ length: 12 }, (_, i) => {
    const tilt = i < 6 ? Math.PI / 2 : i < 9 ? 0.8 : 2.3;
    const bearing = i < 6 ? (i * Math.PI) / 3 : ((i + 0.25) * 2 * Math.PI) / 3;
    return part(spike().rotateX(tilt).rotateY(bearing), STEEL, [0, HEAD, 0]);
  });
  const collar = (y: number): BufferGeometry => part(new CylinderGeometry(0.045, 0.045, 0.04, 8), GOLD, [0, y, 0]);
  return model(
    part(new CylinderGeometry(0.027, 0.032, 0.76, 8), WOOD, [0, 0.22, 0]),
    part(new IcosahedronGeometry(0.15, 1), IRON, [0, HEAD, 0]),
    part(spike(), STEEL, [0, HEAD, 0]),
    ...spikes,
    ...[-0.16, 0.13, 0.51].map(collar),
  );
}

/** How far the blow has come, from 0 at rest to 1. It lands at once, as the rules have it, and returns slowly. */
export function swingAfter(ms: number): number {
  if (ms < STRIKE_MS) return MathUtils.smoothstep(ms, 0, STRIKE_MS);
  return 1 - MathUtils.smoothstep(ms, STRIKE_MS + 40, STRIKE_MS + RECOVER_MS);
}
