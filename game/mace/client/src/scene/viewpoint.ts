import { MathUtils, PerspectiveCamera } from "three";
import arena from "../../../rules/arena.json";
import type { Frame } from "../protocol";
import { SKY_RADIUS } from "./sky";

const { clamp, damp, degToRad, radToDeg } = MathUtils;
const WIDE_DEGREES = 100;

export interface Look {
  yaw: number;
  pitch: number;
}

/** The player's eye. It jolts at a blow and sinks at a knockout, unless `motion` is 0. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(70, 1, 0.08, 1.5 * SKY_RADIUS);

  private shake = 0;
  private down = 0;

  /** Keeps the view about as wide on any screen, as far as that does not distort it. */
  fit(aspect: number): void {
    const tall = 2 * radToDeg(Math.atan(Math.tan(degToRad(WIDE_DEGREES / 2)) / aspect));
    Object.assign(this.camera, { aspect, fov: clamp(tall, 64, 90) }).updateProjectionMatrix();
  }

  jolt(radians: number): void {
    this.shake = Math.max(this.shake, radians);
  }

  update(frame: Frame, look: Look, motion: number, nowMs: number, seconds: number): void {
    this.shake = damp(this.shake, 0, 9, seconds);
    this.down = frame.own.health > 0 ? 0 : damp(this.down, motion, 5, seconds);
    this.camera.position.fromArray(frame.eye).y -= 0.7 * arena.body.eye * this.down;
    // Only the roll shakes, which leaves the aim where it is.
    const roll = motion * this.shake * Math.sin(nowMs / 22) + 0.45 * this.down;
    this.camera.rotation.set(look.pitch, look.yaw, roll, "YXZ");
  }

  /** Circles the empty arena. */
  tour(nowMs: number): void {
    const bearing = 0.5 + nowMs / 16000;
    this.camera.position.set(11 * Math.sin(bearing), 7, 11 * Math.cos(bearing));
    this.camera.rotation.set(-0.22, bearing, 0, "YXZ");
  }
}
