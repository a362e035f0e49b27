import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import arena from "../../../rules/arena.json";
import type { Tableau, Vec3 } from "../protocol";
import { between, inSight, minus, raised } from "../sim/arena";
import { SKY_RADIUS } from "./sky";

const { clamp, damp, degToRad } = MathUtils;
const BEARINGS = Array.from({ length: 12 }, (_, step) => (step * Math.PI) / 6);
const TILT = degToRad(27);
const NEAREST = 7;
/** Metres kept free around each fighter. */
const MARGIN = 2.4;
/** Beyond the walls the towers would be in the way. */
const REACH = arena.halfWidth - 0.5;
/** In metres of distance: what it is worth to see a fighter, and to be spared a radian's turn. */
const COST = { hidden: 15, turn: 4 };

const turn = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The spectators' camera. It keeps both fighters in the picture, and goes round when stone hides one. */
export class Crane {
  readonly camera = new PerspectiveCamera(50, 1, 0.5, 1.5 * SKY_RADIUS);

  private readonly aim = new Vector3();
  /** From here the first seat starts on the left, like its name. */
  private wanted = Math.PI / 2;
  private bearing = this.wanted;
  private distance = 0;

  fit(aspect: number): void {
    Object.assign(this.camera, { aspect, fov: aspect < 1 ? 72 : 50 }).updateProjectionMatrix();
  }

  update({ fighters }: Tableau, seconds: number): void {
    const [first, second] = fighters.map(({ body }) => raised(body.pos, arena.body.height / 2));
    const middle = between(first, second, 0.5);
    const offset = minus(first, middle);
    const costs = BEARINGS.map((bearing) => {
      const distance = this.distanceFor(offset, bearing);
      const eye = placed(middle, bearing, distance);
      const hidden = [first, second].filter((chest) => !inSight(eye, chest)).length;
      return distance + COST.hidden * hidden + COST.turn * Math.abs(turn(this.wanted, bearing));
    });
    this.wanted = BEARINGS[costs.indexOf(Math.min(...costs))];

    const passed = this.distance ? seconds : Infinity; // The first picture is in place at once.
    this.bearing += damp(0, turn(this.bearing, this.wanted), 1.5, passed);
    const needed = this.distanceFor(offset, this.bearing);
    this.distance = damp(this.distance, needed, needed > this.distance ? 7 : 1.5, passed);
    this.aim.lerp(new Vector3(...middle), damp(0, 1, 6, passed));
    this.camera.position.fromArray(placed(this.aim.toArray(), this.bearing, this.distance));
    this.camera.rotation.order = "YXZ";
    this.camera.lookAt(this.aim);
  }

  private distanceFor([x, y, z]: Vec3, bearing: number): number {
    const across = x * Math.cos(bearing) - z * Math.sin(bearing);
    const towards = x * Math.sin(bearing) + z * Math.cos(bearing);
    const up = y * Math.cos(TILT) - towards * Math.sin(TILT);
    const depth = y * Math.sin(TILT) + towards * Math.cos(TILT);
    const half = Math.max((Math.abs(across) + MARGIN) / this.camera.aspect, Math.abs(up) + MARGIN);
    return Math.max(half / Math.tan(degToRad(this.camera.fov / 2)) + Math.abs(depth), NEAREST);
  }
}

/** Where the walls leave no room to step back, it rises. */
function placed([x, y, z]: Vec3, bearing: number, distance: number): Vec3 {
  const back = distance * Math.cos(TILT);
  const eyeX = clamp(x + back * Math.sin(bearing), -REACH, REACH);
  const eyeZ = clamp(z + back * Math.cos(bearing), -REACH, REACH);
  return [eyeX, y + Math.sqrt(distance ** 2 - (eyeX - x) ** 2 - (eyeZ - z) ** 2), eyeZ];
}
