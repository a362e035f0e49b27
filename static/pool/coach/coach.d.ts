/** What a shot is for, and so what counts as its success. */
type ShotIntent = "pot" | "point" | "safety" | "break" | "push_out";

/** The coach's shot: a hint, or the better shot of a review. */
interface Advice {
  /** Where to place the ball in hand first. */
  spot: Point | null;
  stroke: Stroke;
  pocket: number | null;
  /** The one that is meant to drop, or else to be hit first. */
  ball: number | null;
  intent: ShotIntent;
  chance: number;
  reason: string;
}

interface RatedShot {
  intent: ShotIntent;
  chance: number;
  made: boolean;
  left: { seat: SeatIndex; quality: number; text: string } | null;
  turning: boolean;
  reason: string;
  better: Advice | null;
  /** These three are as they were before the shot. */
  targets: number[];
  ball_in_hand: boolean;
  behind_line: boolean;
}

/** As `/api/pool/games/<record>/review` gives it. */
interface Review {
  done: number;
  total: number;
  /** Seconds to let pass before asking for the next portion. */
  wait: number;
  shots: RatedShot[];
}

/** Advice, played through on a table. */
interface Lesson {
  advice: Advice;
  playback: Playback;
  route: ShotRoute;
}
