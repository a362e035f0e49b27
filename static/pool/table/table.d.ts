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
  /** What the viewer did before a reload is still on its way. */
  resuming: boolean;
  /** The object balls that the last shot was seen to pot. */
  potted: number[];
  /** What is left of the shot on the screen is a slow roll. */
  slow: boolean;
}

interface TableFlow {
  /** Null until the first status. */
  view(): TableView | null;
  /** Moves on to the present, and gives the shot to draw if one is under way. */
  advance(): SceneShot | null;
  /** Ends the shots on the screen at once. */
  skip(): void;
  /** Runs quickly through a slow roll. */
  finish(): void;
  place(spot: Point): void;
  /** `pocket` is the one called for the 8, where the rules ask for that. */
  shoot(stroke: Stroke, pocket: number | null, pushOut: boolean): void;
  act: Link["act"];
}

/** One shot on its way across the screen. */
interface Roll {
  shot: PoolShot;
  playback: Playback;
  /** Starts its clock, unless it runs already. */
  begin(): void;
  /** Speeds up the rest. */
  hurry(): void;
  /** Whether the rest is long, and has little to show. */
  isSlow(): boolean;
  time(): number;
  /** Seconds until the last ball has come to rest or sunk. */
  remaining(): number;
  /** The table at this moment, giving away nothing that is still to come. */
  status(): PoolStatus;
}

interface RoomParts {
  flow: TableFlow;
  aim: Aim;
  scene: Scene;
  pointer: Pointer;
}
