import { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import type { Vec3 } from "../protocol";
import { groundBelow } from "./layout";
import { blot } from "./textures";

/** The shadow straight under a fighter, which shows how high they are and where they will land. */
export class BlobShadow {
  readonly mesh = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map: blot(0.5), color: 0x0c0818, transparent: true, depthWrite: false }),
  );

  constructor() {
    this.mesh.renderOrder = -1;
  }

  update(feet: Vec3): void {
    const ground = groundBelow(feet);
    const height = feet[1] - ground;
    this.mesh.position.set(feet[0], ground + 0.03, feet[2]);
    this.mesh.scale.setScalar(1.25 + 0.12 * height);
    this.mesh.material.opacity = Math.max(0.35, 0.7 - 0.04 * height);
  }
}
