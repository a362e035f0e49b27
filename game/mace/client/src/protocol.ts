/** The messages between page and server, and what the simulation hands to the page. */

/** Metres, y up. A fighter's position is the feet. */
export type Vec3 = [number, number, number];
export type Seat = 0 | 1;
export type Phase = "countdown" | "fight" | "round_over" | "paused" | "over";

export interface Controls {
  /** To the right, -1 to 1. */
  x: number;
  /** Forward, -1 to 1. */
  z: number;
  /** 0 looks along -z; grows to the left. */
  yaw: number;
  /** Grows upward. */
  pitch: number;
  jump: boolean;
  sprint: boolean;
  attack: boolean;
  wind: boolean;
}

export interface Input extends Controls {
  type: "input";
  seq: number;
  /** The fractional server tick at which the opponent was being drawn. */
  seen: number;
}

export interface Body {
  pos: Vec3;
  vel: Vec3;
  grounded: boolean;
  /** The height fallen so far. */
  fall: number;
  /** Steps for which the controls still do nothing, as in the countdown. */
  held: number;
}

/** Waits are counted in the fighter's own steps. */
export interface Gear {
  charges: number;
  chargeWait: number;
  throwWait: number;
  swingWait: number;
  thrown: number;
}

export interface Fighter {
  body: Body;
  gear: Gear;
  yaw: number;
  pitch: number;
  health: number;
  charges: number;
  /** Grows from 0 to 1 as the next charge returns; 0 with all in hand. */
  recharge: number;
  /** 1 just after a swing, 0 when the mace is ready. */
  cooldown: number;
  fall: number;
}

export interface Wind {
  id: number;
  owner: Seat;
  pos: Vec3;
  vel: Vec3;
  /** Steps until it bursts by itself. */
  life: number;
}

export interface GameEvent {
  kind: "swing" | "hit" | "smash" | "throw" | "burst" | "knockout";
  /** Who did it; for a knockout, who went down. */
  seat: Seat;
  pos: Vec3;
  damage?: number;
  /** The id of the charge that burst. */
  wind?: number;
}

export interface State {
  type: "state";
  tick: number;
  ack: number;
  phase: Phase;
  /** Ticks left of this phase. */
  left: number;
  round: number;
  wins: [number, number];
  /** Of the round in `round_over` (null for a draw), of the match in `over`. */
  winner: Seat | null;
  reason: string | null;
  fighters: [Fighter, Fighter];
  winds: Wind[];
  events: GameEvent[];
}

export interface Player {
  login: string;
  rank: string;
  avatar: string;
  kind: string;
  connected: boolean;
}

export interface Room {
  type: "room";
  code: string | null;
  you: Seat;
  players: [Player | null, Player | null];
  rematch: Seat[];
  ratings: { rating: number; change: number }[] | null;
  booked: boolean;
  no_shows: Seat[];
}

export interface Hello {
  type: "hello";
  name: string;
  kind: string;
  resumed: boolean;
}

export type ServerMessage =
  | Hello
  | Room
  | State
  | { type: "left"; reason?: "idle" | "called_off" }
  | { type: "pong"; at: number }
  | { type: "refused"; error: string };

export type ClientMessage =
  | { type: "create" | "leave" }
  | { type: "spar"; level: number }
  | { type: "rematch"; wanted: boolean }
  | { type: "page"; hidden: boolean }
  | { type: "join"; code: string }
  | { type: "ping"; at: number }
  | Input;

/** What to draw now. */
export interface Frame {
  eye: Vec3;
  own: Fighter;
  opponent: Fighter;
  winds: Wind[];
}

/** A fighter as spectators are told of them. */
export type Figure = Pick<Fighter, "body" | "yaw" | "pitch" | "health">;
export type Gust = Pick<Wind, "owner" | "pos" | "vel">;

/** A state as spectators get it. */
export interface Sight extends Omit<State, "ack" | "fighters" | "winds"> {
  fighters: [Figure, Figure];
  winds: Gust[];
}

/** What to draw now for a spectator. */
export type Tableau = Pick<Sight, "fighters" | "winds">;
