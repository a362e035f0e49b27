import { IcosahedronGeometry, MeshBasicMaterial, Object3D, TorusGeometry } from "three";
import type { Vector3 } from "three";
import type { Gust } from "../protocol";
import { WIND } from "./palette";
import { model, part, pool, publish } from "./shapes";
import type { Sparks, Spray } from "./sparks";

const MOST = 16;
const TRAIL: Spray = { count: 1, speed: 0.7, size: 0.08, seconds: 0.45, gravity: 0 };
const TRAIL_EVERY_MS = 25;

const swirl = (radius: number) => new TorusGeometry(radius, 0.022, 4, 14, 4.6);

/** The wind charges in flight. */
export class Winds {
  readonly mesh = pool(
    model(
      part(new IcosahedronGeometry(0.15, 1), 0xffffff),
      part(swirl(0.23), WIND),
      part(swirl(0.28).rotateX(1.1).rotateZ(2), 0x5fd0f5),
      part(swirl(0.32).rotateY(1.3).rotateX(3), WIND),
    ),
    new MeshBasicMaterial({ vertexColors: true }),
    MOST,
  );

  private readonly place = new Object3D();
  private trailedAt = 0;

  constructor(private readonly sparks: Sparks) {}

  update(winds: readonly Gust[], eye: Vector3, nowMs: number): void {
    const { mesh, place } = this;
    const shown = Math.min(MOST, winds.length);
    const trail = nowMs - this.trailedAt >= TRAIL_EVERY_MS;
    if (trail) this.trailedAt = nowMs;
    for (let i = 0; i < shown; i++) {
      place.position.fromArray(winds[i].pos);
      place.rotation.set(nowMs / 130, nowMs / 70, 0);
      // One's own charge starts at the eye, and grows as it leaves.
      place.scale.setScalar(Math.min(1, place.position.distanceToSquared(eye) / 4));
      place.updateMatrix();
      mesh.setMatrixAt(i, place.matrix);
      if (trail) this.sparks.emit(winds[i].pos, WIND, TRAIL);
    }
    publish(mesh, shown);
  }
}
