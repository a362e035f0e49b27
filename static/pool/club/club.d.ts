/** Metres and seconds, as in game/pool/rules/club/. */
interface Materials {
  sliding: number;
  rolling: number;
  drag: number;
  spin_drag: number;
  fading: number;
  ball_restitution: number;
  ball_friction: number;
  cushion_restitution: number;
  cushion_softening: number;
  cushion_friction: number;
  nose_height: number;
}

interface ClubTable extends TableGeometry {
  materials: Materials;
}

interface ClubBall {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The velocity at which its spin would roll it. */
  sx: number;
  sy: number;
  /** The speed of its equator, anticlockwise. */
  side: number;
}

/** A ball as it was at `start`, and how it goes on for `seconds`. */
interface Stretch extends ClubBall {
  start: number;
  seconds: number;
  ax: number;
  ay: number;
  /** How its spin changes, as a multiple of its acceleration; 0 at rest. */
  phase: number;
  met: ClubWall | ClubRound | null;
}

interface ClubWall {
  x: number;
  y: number;
  nx: number;
  ny: number;
  length: number;
  /** -1 for a jaw. */
  rail: number;
}

/** A pocket's hole, or the point of a jaw. */
interface ClubRound {
  x: number;
  y: number;
  radius: number;
  pocket: number | null;
}

interface ClubShot extends SteppedShot {
  now: number;
  /** By ball, its stretches so far. */
  history: Stretch[][];
  places(): Balls;
  result(): ShotResult;
}
