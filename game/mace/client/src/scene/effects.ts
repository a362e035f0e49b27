import { Group } from "three";
import type { Vector3 } from "three";
import arena from "../../../rules/arena.json";
import type { GameEvent, Gust, Vec3 } from "../protocol";
import { groundBelow } from "./layout";
import { FIRE, GOLD, SEAT_COLOURS, WIND } from "./palette";
import { Rings } from "./rings";
import { Sparks } from "./sparks";
import type { Spray } from "./sparks";
import { Winds } from "./winds";

const HIT: Spray = { count: 18, speed: 6, size: 0.07, seconds: 0.45, gravity: 10 };
const SMASH: Spray = { count: 48, speed: 10, size: 0.12, seconds: 0.8, gravity: 14 };
const BURST: Spray = { count: 28, speed: 8, size: 0.1, seconds: 0.45, gravity: 0 };
const KNOCKOUT: Spray = { count: 56, speed: 5, size: 0.11, seconds: 1.5, gravity: 5 };

/** What flies through the air: charges, splinters and shock waves. */
export class Effects {
  private readonly sparks = new Sparks();
  private readonly rings = new Rings();
  private readonly winds = new Winds(this.sparks);
  readonly root = new Group().add(this.sparks.mesh, this.rings.mesh, this.winds.mesh);

  /** `yaw` is where the player looks, so that a ring can face them. */
  show({ kind, seat, pos }: GameEvent, yaw: number): void {
    const { sparks, rings } = this;
    const ground: Vec3 = [pos[0], groundBelow(pos), pos[2]];
    switch (kind) {
      case "hit":
        sparks.emit(pos, GOLD, HIT);
        rings.emit(pos, GOLD, 0.7, Math.PI / 2, yaw);
        break;
      case "smash":
        sparks.emit(pos, FIRE, SMASH);
        rings.emit(ground, FIRE, 4.5);
        rings.emit(ground, GOLD, 2.8);
        rings.emit(pos, GOLD, 1.2, Math.PI / 2, yaw);
        break;
      case "burst":
        sparks.emit(pos, WIND, BURST);
        rings.emit(pos, WIND, arena.wind.radius);
        rings.emit(pos, WIND, 0.7 * arena.wind.radius, 0.7, yaw + 1);
        rings.emit(pos, WIND, 0.7 * arena.wind.radius, 0.7, yaw - 1);
        break;
      case "knockout":
        sparks.emit([pos[0], pos[1] + arena.body.height / 2, pos[2]], SEAT_COLOURS[seat], KNOCKOUT);
        rings.emit(ground, SEAT_COLOURS[seat], 6);
        break;
    }
  }

  update(winds: readonly Gust[], eye: Vector3, nowMs: number, seconds: number): void {
    this.winds.update(winds, eye, nowMs);
    this.sparks.update(seconds, eye);
    this.rings.update(seconds);
  }
}
