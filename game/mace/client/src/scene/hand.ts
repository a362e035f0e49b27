import { Group, MathUtils, Mesh, MeshLambertMaterial } from "three";
import type { Fighter } from "../protocol";
import { maceShape, swingAfter } from "./mace";
import { GOLD, IRON, STEEL } from "./palette";
import { block, model } from "./shapes";

const { damp } = MathUtils;
/** Drawn small and close, the hand stays inside the player's body and so never dips into a wall. */
const SCALE = 0.2;
const EMBER = 0xff4a08;

/** One's own arm and mace, which hang from the camera. */
export class Hand {
  readonly root = new Group();
  swungAt = -Infinity;

  private readonly arm: Mesh;
  private readonly mace = new Mesh(maceShape(), new MeshLambertMaterial({ vertexColors: true, emissive: EMBER }));
  private stride = 0;
  private walk = 0;
  private charge = 0;

  constructor(colour: number) {
    const forearm = model(
      block([0.125, 0.125, 0.12], STEEL, [0, 0, 0.17]),
      block([0.135, 0.135, 0.025], GOLD, [0, 0, 0.235]),
      block([0.12, 0.12, 0.8], colour, [0, 0, 0.63]),
      block([0.1, 0.13, 0.11], IRON, [0, 0, 0.06]),
    );
    const fingers = [-0.054, -0.018, 0.018, 0.054].map((y) => block([0.11, 0.031, 0.1], STEEL, [0, y, 0]));
    const shape = model(forearm.rotateX(0.95).rotateY(0.15), ...fingers);
    this.arm = new Mesh(shape, new MeshLambertMaterial({ vertexColors: true })).add(this.mace);
    this.mace.scale.setScalar(0.72);
    this.root.add(this.arm).scale.setScalar(SCALE);
  }

  /** `smashing` makes the mace glow: a blow struck now would be a smash. `sway` is 0 for reduced motion. */
  update(own: Fighter, smashing: boolean, aspect: number, sway: number, nowMs: number, seconds: number): void {
    const speed = own.body.grounded ? Math.hypot(own.body.vel[0], own.body.vel[2]) : 0;
    this.stride += 1.5 * speed * seconds;
    this.walk = damp(this.walk, Math.min(1, speed / 5) * sway, 10, seconds);
    this.charge = damp(this.charge, Number(smashing), 18, seconds);
    const swing = swingAfter(nowMs - this.swungAt);
    const side = Math.min(0.72, 0.15 + 0.42 * aspect);
    // On an upright screen there is no room beside the opponent, so it is held lower.
    const rest = aspect < 1 ? -0.8 : -0.56;
    this.arm.position.set(
      side * (1 - 0.55 * swing) + 0.025 * this.walk * Math.sin(this.stride),
      rest + 0.02 * this.walk * Math.cos(2 * this.stride) + 0.1 * this.charge + 0.08 * swing,
      -1.05 - 0.1 * swing,
    );
    this.arm.rotation.set(-0.3 + 0.25 * this.charge - 0.75 * swing, 0.1 * swing, -0.12 + 0.5 * swing);
    this.mace.material.emissiveIntensity = 0.7 * this.charge;
    this.root.visible = own.health > 0;
  }
}
