/** Pairs of points run clockwise round the table. */
interface Pocket {
  /** The unit vector from the mouth to the hole. */
  axis: Point;
  /** The tips of the jaws, on the cloth's edge. */
  mouth: [Point, Point];
  /** Where the jaws end and the corridor's walls begin. */
  throat: [Point, Point];
  /** Where the walls end, on either side of the hole's rim. */
  back: [Point, Point];
  /** A ball drops when its centre comes within `radius` of this point. */
  hole: Point;
  radius: number;
}

interface Cushion {
  /** 0 top, 1 right, 2 bottom, 3 left. */
  rail: number;
  /** The pockets at the outline's start and end. */
  pockets: number[];
  /**
   * Six points, clockwise: back, throat and mouth of one pocket, then mouth, throat and back of the next.
   * They are joined by a corridor wall, a jaw, the rail's face, a jaw and a wall. A ball's edge touches
   * exactly this line.
   */
  outline: Point[];
}

interface TableGeometry {
  /** Of a ball. */
  diameter: number;
  /** The length that is one pixel on the classic table, at the same size on the screen. */
  unit: number;
  /** The cushions' noses. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The head line runs through it. */
  head_spot: Point;
  foot_spot: Point;
  /** In a picture of a real table: how far behind the noses they lie. */
  diamonds?: number;
  /** 0 top left, 1 top right, 2 top middle, 3 bottom left, 4 bottom right, 5 bottom middle. */
  pockets: Pocket[];
  /** Clockwise from the top left pocket. */
  cushions: Cushion[];
}
