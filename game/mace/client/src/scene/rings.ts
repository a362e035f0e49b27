import { AdditiveBlending, Color, DoubleSide, MeshBasicMaterial, Object3D, RingGeometry, Vector3 } from "three";
import { pool, publish } from "./shapes";
import type { Triple } from "./shapes";

const MOST = 16;
const SECONDS = 0.5;
const LIGHT = { blending: AdditiveBlending, transparent: true, depthWrite: false, fog: false };

/** Shock waves that spread and fade. */
export class Rings {
  readonly mesh = pool(
    new RingGeometry(0.86, 1, 40).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ ...LIGHT, side: DoubleSide, forceSinglePass: true }),
    MOST,
  );

  private readonly rings = Array.from({ length: MOST }, () => ({
    pos: new Vector3(),
    colour: 0,
    radius: 0,
    tilt: 0,
    turn: 0,
    left: 0,
  }));
  private readonly place = new Object3D();
  private readonly tint = new Color();
  private next = 0;

  emit(pos: Triple, colour: number, radius: number, tilt = 0, turn = 0): void {
    const ring = Object.assign(this.rings[this.next++ % MOST], { colour, radius, tilt, turn, left: SECONDS });
    ring.pos.fromArray(pos).y += 0.06;
  }

  update(seconds: number): void {
    const { mesh, place } = this;
    let shown = 0;
    for (let i = 0; i < MOST; i++) {
      const ring = this.rings[i];
      if ((ring.left -= seconds) <= 0) continue;
      const life = ring.left / SECONDS;
      place.position.copy(ring.pos);
      place.rotation.set(ring.tilt, ring.turn, 0, "YXZ");
      place.scale.setScalar(ring.radius * (1 - life ** 3));
      place.updateMatrix();
      mesh.setMatrixAt(shown, place.matrix);
      mesh.setColorAt(shown++, this.tint.set(ring.colour).multiplyScalar(0.7 * life * life));
    }
    publish(mesh, shown);
  }
}
