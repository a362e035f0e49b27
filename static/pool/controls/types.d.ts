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
  /** The shot has been declared a push out. */
  pushOut: boolean;
  togglePushOut(): void;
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
  /** On a club table. */
  raise(degrees: number): void;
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
