import { Color, Group, MathUtils, Mesh, MeshLambertMaterial } from "three";
import type { BufferGeometry, Object3D } from "three";
import type { Figure } from "../protocol";
import { maceShape, swingAfter } from "./mace";
import { GOLD, IRON, STEEL, WOOD } from "./palette";
import { block, model } from "./shapes";
import type { Triple } from "./shapes";

const { damp, lerp } = MathUtils;
const HIP = 0.74;
const FLASH_MS = 220;
const STRIDE_RADIANS_A_METRE = 2.1;

function torsoShape(colour: number): BufferGeometry {
  return model(
    block([0.52, 0.6, 0.32], colour, [0, 0.33, 0]),
    block([0.55, 0.09, 0.35], WOOD, [0, 0.1, 0]),
    block([0.12, 0.11, 0.37], GOLD, [0, 0.1, 0]),
    block([0.3, 0.26, 0.34], colour, [0, -0.06, 0]),
    block([0.07, 0.3, 0.02], 0xffffff, [0, 0.39, -0.165]),
    block([0.24, 0.07, 0.02], 0xffffff, [0, 0.44, -0.165]),
  );
}

function helmetShape(colour: number): BufferGeometry {
  return model(
    block([0.38, 0.38, 0.38], STEEL, [0, 0.2, 0]),
    block([0.4, 0.05, 0.4], GOLD, [0, 0.31, 0]),
    block([0.3, 0.07, 0.02], 0x10121a, [0, 0.22, -0.19]),
    block([0.07, 0.19, 0.02], 0x10121a, [0, 0.13, -0.19]),
    block([0.1, 0.16, 0.36], colour, [0, 0.46, 0.04]),
    block([0.1, 0.3, 0.12], colour, [0, 0.33, 0.26]),
  );
}

function armShape(colour: number): BufferGeometry {
  return model(
    block([0.25, 0.17, 0.3], STEEL, [0, 0.02, 0]),
    block([0.17, 0.32, 0.19], colour, [0, -0.2, 0]),
    block([0.2, 0.24, 0.21], IRON, [0, -0.46, 0]),
  );
}

function legShape(): BufferGeometry {
  return model(
    block([0.2, 0.4, 0.23], IRON, [0, -0.18, 0]),
    block([0.22, 0.26, 0.25], STEEL, [0, -0.48, 0]),
    block([0.23, 0.14, 0.34], WOOD, [0, -0.67, -0.04]),
  );
}

/** A fighter's figure, which faces -z. */
export class Knight {
  readonly root = new Group();
  swungAt = -Infinity;
  hurtAt = -Infinity;

  /** Brighter than white, so that the figure stands out from the stone even against the sun. */
  private readonly material = new MeshLambertMaterial({
    vertexColors: true,
    color: new Color(1.5, 1.5, 1.5),
    emissive: 0xffd8c0,
  });
  private readonly torso: Mesh;
  private readonly head: Mesh;
  private readonly cape: Mesh;
  private readonly maceArm: Mesh;
  private readonly mace: Mesh;
  private readonly freeArm: Mesh;
  private readonly leftLeg: Mesh;
  private readonly rightLeg: Mesh;
  private stride = 0;
  /** How far each pose is blended in, from 0 to 1. */
  private readonly pose = { walk: 0, air: 0, dive: 0, down: 0 };

  constructor(colour: number) {
    const joint = (parent: Object3D, shape: BufferGeometry, at: Triple): Mesh => {
      const mesh = new Mesh(shape, this.material);
      mesh.position.set(...at);
      parent.add(mesh);
      return mesh;
    };
    this.root.rotation.order = "YXZ";
    this.leftLeg = joint(this.root, legShape(), [-0.14, HIP, 0]);
    this.rightLeg = joint(this.root, legShape(), [0.14, HIP, 0]);
    this.torso = joint(this.root, torsoShape(colour), [0, HIP, 0]);
    this.head = joint(this.torso, helmetShape(colour), [0, 0.63, 0]);
    this.cape = joint(this.torso, block([0.5, 0.95, 0.03], colour, [0, -0.47, 0]), [0, 0.6, 0.19]);
    this.freeArm = joint(this.torso, armShape(colour), [-0.36, 0.55, 0]);
    this.maceArm = joint(this.torso, armShape(colour), [0.36, 0.55, 0]);
    this.mace = joint(this.maceArm, maceShape(), [0, -0.5, 0]);
    this.mace.scale.setScalar(1.15);
  }

  update(fighter: Figure, nowMs: number, seconds: number): void {
    const { body } = fighter;
    const { pose, root } = this;
    const speed = Math.hypot(body.vel[0], body.vel[2]);
    const beaten = fighter.health <= 0;
    const flying = !body.grounded && !beaten;
    this.stride += speed * seconds * STRIDE_RADIANS_A_METRE;
    pose.walk = damp(pose.walk, body.grounded && !beaten ? Math.min(1, speed / 5) : 0, 14, seconds);
    pose.air = damp(pose.air, Number(flying), 12, seconds);
    pose.dive = damp(pose.dive, flying ? Math.min(1, body.fall) : 0, 16, seconds);
    pose.down = beaten ? damp(pose.down, 1, 7, seconds) : 0;

    root.position.fromArray(body.pos);
    root.position.y += 0.2 * pose.down + 0.05 * pose.walk * Math.abs(Math.cos(this.stride));
    root.rotation.set((pose.down * Math.PI) / 2, fighter.yaw, 0);
    this.moveLimbs(fighter.pitch * (1 - pose.down), nowMs);
    this.material.emissiveIntensity = 0.5 * Math.max(0, 1 - (nowMs - this.hurtAt) / FLASH_MS);
  }

  private moveLimbs(pitch: number, nowMs: number): void {
    const { walk, air, dive, down } = this.pose;
    const step = Math.sin(this.stride) * walk;
    const swing = swingAfter(nowMs - this.swungAt);
    const breath = 0.03 * Math.sin(nowMs / 420) * (1 - down);
    this.leftLeg.rotation.set(0.85 * step + 0.7 * air, 0, -0.05 - 0.15 * air);
    this.rightLeg.rotation.set(-0.85 * step - 0.5 * air, 0, 0.05 + 0.15 * air);
    this.torso.rotation.set(-0.12 * walk - 0.3 * swing + 0.15 * dive, 0.55 * swing - 0.1 * step, 0);
    this.head.rotation.x = 0.6 * pitch;
    this.cape.rotation.x = -(0.1 + 0.55 * walk + 0.4 * air + 1.2 * dive + breath) * (1 - down);
    this.freeArm.rotation.set(-0.7 * step + breath, 0, -0.12 - 0.9 * air - down);
    // A falling knight lifts the mace overhead, which warns of the smash.
    const ready = lerp(1.25 + 0.15 * step + breath, 2.9, dive) * (1 - down);
    this.maceArm.rotation.set(lerp(ready, 1.45 + 0.6 * pitch, swing), 0, 0.15 - 0.5 * swing + down);
    this.mace.rotation.set(lerp(-1.45 - 0.8 * dive - 1.6 * down, -2.55, swing), 0, 0);
  }
}
