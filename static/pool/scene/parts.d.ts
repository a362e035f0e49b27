type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient | CanvasPattern;
type Rgb = number[];

/** A rotation as a unit quaternion, real part first. */
type Turn = [number, number, number, number];

/** Left, top, width and height in whole canvas pixels. */
type PixelBox = [number, number, number, number];

/** How the table's logical space lies on the canvas. */
interface SceneView {
  width: number;
  height: number;
  /** Canvas pixels to one unit of the table. */
  scale: number;
  turned: boolean;
  /** The unit vector in table space along which shadows fall: always down and right for the viewer. */
  shade: Point;
  toPixel(point: Point): Point;
  fromPixel(pixel: Point): Point;
  /** Makes the pen draw in table space. */
  enter(pen: Pen): void;
  /** The box around some points in table space, with a margin in table units, cut to the canvas. */
  box(points: Point[], margin: number): PixelBox;
}

/** The light on a ball of one size, shared by all sixteen. */
interface BallLight {
  radius: number;
  size: number;
  image: ImageData;
  pixels: number[];
}

/** A ball as one picture shows it. */
interface BallPose {
  number: number;
  at: Point;
  rolled: Turn;
  /** From 0 on the cloth to 1 when it is out of sight in a pocket. */
  sunk: number;
}
