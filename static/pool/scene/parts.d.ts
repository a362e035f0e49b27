type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient | CanvasPattern;
type Rgb = number[];

/** A rotation as a unit quaternion, real part first. */
type Turn = [number, number, number, number];

/** Left, top, width and height in whole canvas pixels. */
type PixelBox = [number, number, number, number];

/** How the picture's space lies on the canvas. */
interface SceneView {
  width: number;
  height: number;
  /** Canvas pixels to one unit of the picture. */
  scale: number;
  turned: boolean;
  /** Of the whole table, in the picture's units. */
  breadth: number;
  /** The unit vector in the picture's space along which shadows fall: always down and right for the viewer. */
  shade: Point;
  toPixel(point: Point): Point;
  fromPixel(pixel: Point): Point;
  /** Makes the pen draw in the picture's space. */
  enter(pen: Pen): void;
  /** The box around some points in the picture's space, with a margin in its units, cut to the canvas. */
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

interface CueDesign {
  shaft: string;
  rings: string;
  /** Of the forearm and the sleeve. */
  wood: string;
  wrap: string;
  thread: string;
  /** Where a point of the wood begins, that runs up the shaft. */
  splice?: number;
  ink: string;
  inlay(pen: Pen): void;
}

interface ClothDesign {
  colour: string;
  ink: string;
  print(pen: Pen, halfLength: number, halfBreadth: number): void;
}
