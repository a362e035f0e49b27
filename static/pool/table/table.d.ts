/** All that the page knows of whoever runs the game: the server's link, or anything of the same shape. */
type TableSource = (listener: Omit<LinkOptions<PoolStatus>, "base">) => Link;

/** What the page shows. It trails the source's status for as long as a shot is on the screen. */
interface TableView {
  status: PoolStatus;
  live: PoolLive;
  /** The source's time in Unix seconds. */
  now: number;
  /** Why the table is gone, once it is. */
  closed: string | null;
}

interface TableFlow {
  /** Null until the first status. */
  view(): TableView | null;
  /** Moves on to the present, and gives the shot to draw if one is under way. */
  advance(): SceneShot | null;
  place(spot: Point): void;
  shoot(stroke: Stroke): void;
  act: Link["act"];
}

/** One shot on its way across the screen. */
interface Roll {
  shot: PoolShot;
  playback: Playback;
  /** Starts its clock, unless it runs already. */
  begin(): void;
  /** Speeds up the rest, because another shot is waiting. */
  hurry(): void;
  time(): number;
  /** Seconds until the last ball has come to rest or sunk. */
  remaining(): number;
  /** The table at this moment, giving away nothing that is still to come. */
  status(): PoolStatus;
}

/** The stroke being prepared. Every way of playing works through its methods. */
interface Aim {
  /** The table while the viewer may shoot, otherwise null. */
  status: PoolStatus | null;
  stroke: Stroke;
  /** The cue ball has been picked up. */
  carrying: boolean;
  ghost: Point | null;
  problem: PlacementProblem | null;
  /** Takes note of the table; true if a turn of the viewer's has begun or ended. */
  follow(status: PoolStatus | null): boolean;
  point(dx: number, dy: number): void;
  pull(power: number): void;
  spin(x: number, y: number): void;
  /** Shoots if the cue is drawn back. */
  release(): void;
  /** Picks up the cue ball and holds it over a spot, or over none. */
  carry(spot: Point | null): void;
  /** Puts the cue ball down where it is held, or says why not. */
  putDown(): void;
  /** Lets the cue go slack and leaves the cue ball where it was. */
  cancel(): void;
}

/** One press of a button or finger, in client coordinates. */
interface Gesture {
  move(at: Point): void;
  end(): void;
  cancel(): void;
}

interface RoomParts {
  flow: TableFlow;
  aim: Aim;
  scene: Scene;
}
