/** In the table's own units, with y downward: pixels on the classic table, and metres on a club table. */
type Point = [number, number];

/** By ball number; null for a ball that is off the table. */
type Balls = (Point | null)[];

/** A ball and the pocket that took it. */
type Pot = [number, number];

type PlacementProblem = "off_cloth" | "near_pocket" | "on_ball" | "beyond_line";

interface Stroke {
  dx: number;
  dy: number;
  power: number;
  spin_x: number;
  spin_y: number;
  /** On a club table, in degrees. */
  elevation?: number;
  /** On a club table, in place of the power. */
  speed?: number | null;
  /** The ball that is struck, where each player has their own. */
  cue?: number;
}

interface ShotResult {
  balls: Balls;
  pocketed: Pot[];
  first_hit: number | null;
  rails: number[];
  seconds: number;
  /** Whether any ball reached a cushion after the first hit. */
  rail_after_contact: boolean;
  railed?: number[];
  crossed_line?: boolean;
  /** On the carom table, what the struck ball met: a ball, or -1 for a cushion. */
  contacts?: number[];
}

interface Impact {
  /** Seconds after the stroke. */
  time: number;
  kind: "ball" | "cushion" | "pocket";
  ball: number;
  /** The second ball, or the pocket; null for a cushion. */
  other: number | null;
  /** Closing speed as a share of full power, from 0 to about 1. */
  strength: number;
  /** A cushion that counts toward a point. */
  counted?: boolean;
}

/** A corner of a ball's path. It rolls straight from one to the next. */
interface Waypoint {
  time: number;
  at: Point;
  /** On a club table, the stretch that begins or goes on here. */
  way?: Stretch;
}

/** How far a ball's surface has turned: as rolling along x and y would, and anticlockwise on the spot. */
type Spun = [number, number, number];

/** One shot, advanced from event to event. Stop calling `advance` as soon as you know enough. */
interface SteppedShot {
  impacts: Impact[];
  /** Goes to the next event and resolves it. False once nothing moves. */
  advance(): boolean;
  result(): ShotResult;
}

type EquipmentName = "classic" | "7ft" | "9ft" | "carom";
type GuideLength = "full" | "short" | "none";

/** A status, a record or a look. */
interface Equipped {
  equipment: EquipmentName;
  diameter: number;
}

interface Equipment {
  table: TableGeometry;
  isClub: boolean;
  /** What the aim line assumes until the cue is drawn back. */
  usualPower: number;
  begin(balls: Balls, stroke: Stroke): SteppedShot;
  play(balls: Balls, stroke: Stroke): Playback;
}

/** A whole shot, computed once and then read at any time, so the frame rate cannot matter. */
interface Playback {
  start: Balls;
  result: ShotResult;
  /** In order of time. */
  impacts: Impact[];
  /** By ball number, from its start to where it rests or drops; empty for a ball off the table. */
  paths: Waypoint[][];
  at(seconds: number): Balls;
  /** On a club table: from when on there is only a slow roll to see. */
  slowFrom?: number;
  /** On a club table, where a ball's turn does not follow from its path. */
  spun?(from: Waypoint, time: number): Spun;
}

/** What the aim line shows. Every path is a polyline. */
interface AimPreview {
  /** The cue ball up to its first contact with a ball or cushion, or to where it stops or drops. */
  approach: Point[];
  /** The cue ball's centre at the end of the approach. */
  ghost: Point;
  target: number | null;
  /** The first stretch of the cue ball after the contact; empty if there is none. */
  cueRebound: Point[];
  /** The first stretch of the ball that is hit; empty if there is none. */
  targetPath: Point[];
}

/** What the shooter may hit first and pot. */
interface PotGoal {
  targets: number[];
  /** Null if it has yet to be called, so that any will do. */
  eightPocket: number | null;
  /** The standard rules: an opponent's ball may drop, though it is no pot. */
  othersMayDrop?: boolean;
  /** 9-ball: after a legal hit, any ball is a pot. */
  anyCounts?: boolean;
}

/** "foul" warns that the stroke, exactly as aimed, pots a ball that it must not. */
type PotRoute = "direct" | "rail" | "combination" | "foul" | "none";

interface PotChance {
  percent: number;
  route: PotRoute;
}
