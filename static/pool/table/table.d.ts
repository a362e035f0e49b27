/** All that the page knows of whoever runs the game: the server's link, or anything of the same shape. */
type TableSource = (listener: Omit<LinkOptions<PoolStatus>, "base">) => Link & {
  /** A source that runs its shots by a clock of its own, as a replay does, gives the one to draw. */
  shot?(): SceneShot | null;
};

/** A page's own words for the info line. Without `advice`, the room gives its usual. */
interface TableCaption {
  headline: string;
  advice?: string;
  /** Why the viewer may not shoot. */
  hindrance?: string;
}

/** What the page shows. It trails the source's status for as long as a shot is on the screen. */
interface TableView {
  status: PoolStatus;
  live: PoolLive;
  /** The source's time in Unix seconds. */
  now: number;
  /** Why the table is gone, once it is. */
  closed: string | null;
  /** The object balls that the last shot was seen to pot. */
  potted: number[];
}

interface TableFlow {
  /** Null until the first status. */
  view(): TableView | null;
  /** Moves on to the present, and gives the shot to draw if one is under way. */
  advance(): SceneShot | null;
  /** Ends the shots on the screen at once. */
  skip(): void;
  place(spot: Point): void;
  /** `pocket` is the one called for the 8, where the rules ask for that. */
  shoot(stroke: Stroke, pocket: number | null): void;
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
  /** The direction has been set with care, so the mouse no longer turns the cue. */
  locked: boolean;
  /** The cue ball has been picked up. */
  carrying: boolean;
  ghost: Point | null;
  problem: PlacementProblem | null;
  /** The 8's pocket while one must be called: the player's choice, or else the one aimed at. */
  pocket: number | null;
  /** Takes note of the table; true if a turn of the viewer's has begun or ended. */
  follow(status: PoolStatus | null): boolean;
  /** Whether the viewer may act now; if not, says why. For `striking`, the cue ball must be down too. */
  allowed(striking?: boolean): boolean;
  point(dx: number, dy: number): void;
  /** Clockwise. */
  turn(degrees: number): void;
  /** Points at the next of the balls that may be hit. */
  nextTarget(): void;
  lock(locked: boolean): void;
  call(pocket: number): void;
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
  /** It cannot shoot, so it need not be undone when it strays outside the window. */
  harmless?: boolean;
  move(at: Point): void;
  end(): void;
  cancel(): void;
}

interface Pointer {
  /** `press` gives the gesture that begins at a point of the surface, or null for none. */
  listen(surface: HTMLElement, press: (at: Point, mouse: boolean) => Gesture | null): void;
  /** Drops the gesture under way, without telling it. */
  forget(): void;
  busy(): boolean;
  touching(): boolean;
}

interface RoomParts {
  flow: TableFlow;
  aim: Aim;
  scene: Scene;
  pointer: Pointer;
}
