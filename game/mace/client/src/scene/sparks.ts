import { Color, MathUtils, MeshBasicMaterial, Object3D, OctahedronGeometry, Vector3 } from "three";
import { pool, publish } from "./shapes";
import type { Triple } from "./shapes";

const MOST = 192;

export interface Spray {
  count: number;
  speed: number;
  size: number;
  seconds: number;
  gravity: number;
}

/** Flying splinters, in one draw call. When all are in use, the oldest gives way. */
export class Sparks {
  readonly mesh = pool(new OctahedronGeometry(1), new MeshBasicMaterial(), MOST);

  private readonly sparks = Array.from({ length: MOST }, () => ({
    pos: new Vector3(),
    vel: new Vector3(),
    colour: new Color(),
    size: 0,
    gravity: 0,
    seconds: 1,
    left: 0,
  }));
  private readonly place = new Object3D();
  private next = 0;

  emit(pos: Triple, colour: number, spray: Spray): void {
    for (let i = 0; i < spray.count; i++) {
      const spark = this.sparks[this.next++ % MOST];
      spark.pos.fromArray(pos);
      spark.vel.randomDirection().multiplyScalar(spray.speed * MathUtils.randFloat(0.4, 1));
      spark.vel.y += 0.2 * spray.gravity;
      spark.colour.set(colour).addScalar(0.5 * Math.random() ** 3);
      spark.size = spray.size * MathUtils.randFloat(0.5, 1);
      spark.gravity = spray.gravity;
      spark.left = spark.seconds = spray.seconds * MathUtils.randFloat(0.6, 1);
    }
  }

  update(seconds: number, eye: Vector3): void {
    const { mesh, place } = this;
    let shown = 0;
    for (let i = 0; i < MOST; i++) {
      const spark = this.sparks[i];
      if ((spark.left -= seconds) <= 0) continue;
      spark.vel.y -= spark.gravity * seconds;
      place.position.copy(spark.pos.addScaledVector(spark.vel, seconds));
      place.rotation.set(9 * spark.left + i, 7 * spark.left, 0);
      // Close to the eye a spark shrinks, or it would fill the view.
      const near = Math.min(1, spark.pos.distanceTo(eye) / 2.5);
      place.scale.setScalar(spark.size * near * Math.sqrt(spark.left / spark.seconds));
      place.updateMatrix();
      mesh.setMatrixAt(shown, place.matrix);
      mesh.setColorAt(shown++, spark.colour);
    }
    publish(mesh, shown);
  }
}
