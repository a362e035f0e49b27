interface SceneLook extends Equipped {
  /** "#rrggbb" */
  cloth: string;
}

interface SceneCue {
  /** A unit vector in table space: where the cue ball will go. */
  dx: number;
  dy: number;
  /** How far the cue is drawn back, from 0 to 1. */
  power: number;
  elevation?: number;
  /** The ball that it points at. */
  cue?: number;
  /** Another player's cue, drawn fainter. */
  faint: boolean;
}

/** A shot at one moment. Negative times, down to -Bande.scene.STRIKE_SECONDS, show the cue striking. */
interface SceneShot {
  playback: Playback;
  stroke: Stroke;
  time: number;
  /** Paused, so no further frame is needed. */
  still?: boolean;
}

/** A whole shot drawn in advance, as polylines. */
interface ShotRoute {
  cue: Point[];
  /** The cue ball's outlines: where it is placed, and where it comes to rest. */
  ghosts: Point[];
  objects: Point[][];
}

/** Everything in one picture. */
interface SceneFrame {
  /** The balls at rest; ignored while there is a shot. */
  balls: Balls;
  shot: SceneShot | null;
  cue: SceneCue | null;
  /** Another player's, in place of the viewer's own. */
  cueDesign?: string;
  guide: { preview: AimPreview; legalTarget: boolean } | null;
  /** Ball in hand: marks the cue ball as movable and, if given, shows the ghost being placed. */
  hand: { ghost: Point | null; legal: boolean; behindLine: boolean } | null;
  /** The pocket that wears the gold ring. */
  eightPocket: number | null;
  /** The ball that must be hit first. */
  marked?: number | null;
  /** Where the cue ball has met the cushions that count. */
  cushions?: Point[];
  route?: ShotRoute | null;
  /** Reduced motion: balls travel, but do not turn or sink, and no cue strikes. */
  calm?: boolean;
}

interface Scene {
  setLook(look: SceneLook): void;
  /**
   * Sizes the canvas to the largest table that fits the box, in CSS pixels; `turned` is by -90 degrees.
   * Its shape depends on the look. Draw again afterwards.
   */
  fit(width: number, height: number, turned: boolean): void;
  /** Draws at once. The same frame gives the same picture, whatever frames of its shot came before. */
  draw(frame: SceneFrame): void;
  toTable(clientX: number, clientY: number): Point;
  toClient(point: Point): Point;
  /** A length on the table, in CSS pixels. */
  toClientLength(units: number): number;
}
