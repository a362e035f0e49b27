/** What the player wants just now, from whichever device. */

import type { Controls } from "../protocol";

export type Action = "jump" | "sprint" | "attack" | "wind";

const STEEPEST = 1.55;

export class Intent {
  yaw = 0;
  pitch = 0;
  sensitivity = 1;
  private x = 0;
  private z = 0;
  private readonly held = new Set<Action>();
  /** Pressed since the controls were last read, so that the shortest tap counts. */
  private readonly tapped = new Set<Action>();

  walk(right: number, forward: number): void {
    const length = Math.max(1, Math.hypot(right, forward));
    this.x = right / length;
    this.z = forward / length;
  }

  face(yaw: number, pitch: number): void {
    this.yaw = yaw;
    this.pitch = pitch;
  }

  /** In radians, at normal sensitivity. */
  turn(right: number, down: number): void {
    const yaw = this.yaw - right * this.sensitivity;
    this.yaw = Math.atan2(Math.sin(yaw), Math.cos(yaw));
    this.pitch = Math.max(-STEEPEST, Math.min(STEEPEST, this.pitch - down * this.sensitivity));
  }

  hold(action: Action, down: boolean): void {
    if (!down) return void this.held.delete(action);
    if (!this.held.has(action)) this.tapped.add(action);
    this.held.add(action);
  }

  holds(action: Action): boolean {
    return this.held.has(action);
  }

  controls(): Controls {
    const wants = (action: Action): boolean => this.held.has(action) || this.tapped.has(action);
    const { x, z, yaw, pitch } = this;
    return { x, z, yaw, pitch, jump: wants("jump"), sprint: wants("sprint"), attack: wants("attack"), wind: wants("wind") };
  }

  /** To be called once the simulation has the controls: it keeps a tap for its next tick. */
  forgetTaps(): void {
    this.tapped.clear();
  }
}
