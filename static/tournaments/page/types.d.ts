interface Entrant {
  login: string;
  avatar: string | null;
  rank: string;
  rating: number | null;
  checked_in: boolean;
  left: "withdrew" | "absent" | "removed" | null;
}

interface PairingSource {
  pairing: number;
  takes: "winner" | "loser";
}

interface Pairing {
  number: number;
  round: number;
  bracket: "winners" | "losers" | "final" | null;
  players: (string | null)[];
  entrants: (number | null)[];
  state: "waiting" | "due" | "playing" | "finished";
  won_by: number | null;
  watch: string | null;
  ending: "played" | "bye" | "forfeit" | "nobody" | "missed" | "left" | "decided" | "seed" | null;
  score: number[];
  ready: boolean[];
  deadline: number | null;
  replays: string[];
  sources: (PairingSource | null)[];
}

interface Standing {
  place: number;
  login: string;
  entrant: number;
  prize: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  tiebreaks: number[];
}

interface TournamentAct {
  at: number;
  act: "started" | "removed" | "extended" | "decided" | "cancelled" | "too_few" | "lapsed" | "nobody_came" | "paused" | "resumed";
  by: string | null;
  by_admin: boolean;
  players: string[];
  winner: string | null;
  minutes: number;
}

interface TournamentStatus extends Versioned {
  id: string;
  live: { chat: number } | null;
  state: "open" | "running" | "finished" | "cancelled";
  /** When it came into that state. */
  since: number;
  name: string;
  format: "knockout" | "double_knockout" | "round_robin" | "swiss";
  code: string | null;
  organiser: string | null;
  entry: number;
  split: number[];
  pot: number;
  prizes: number[];
  terms: Challenge["terms"];
  race_to: number;
  final_race_to: number | null;
  rounds: number;
  round: number;
  round_days: number | null;
  starts_at: number | null;
  check_in_from: number | null;
  most_players: number;
  round_ends: number[];
  /** After a long outage. */
  paused: boolean;
  tiebreaks: string[];
  entrants: Entrant[];
  pairings: Pairing[];
  standings: Standing[];
  log: TournamentAct[];
  you: { entrant: number | null; pairing: number | null; ready: boolean; table: string | null; may: string[] };
}

/** One column of a bracket. */
interface BracketRound {
  name: string;
  pairings: Pairing[];
}

/** A knockout as it is shown, without the byes that its size makes. */
interface BracketTree {
  /** With the final of a double knockout at its end. */
  winners: BracketRound[];
  losers: BracketRound[];
  /** By a pairing's number. Its sources lead past the byes. */
  shown: { [number: number]: { label: number; round: string; sources: (PairingSource | null)[] } };
}

interface BracketLayout {
  rows: number;
  /** The name of each column. */
  names: string[];
  /** The first row of each branch that is joined to no other. */
  branches: number[];
  places: { pairing: Pairing; column: number; row: number }[];
  /** Indexes of places. The winner of `from` goes on to `to`. */
  links: { from: number; to: number }[];
}

/** What the viewer should know or do next. */
interface NextStep {
  title: string;
  note?: string;
  /** The ids of the controls to show. */
  controls?: string[];
  /** It counts down to this date. */
  until?: number | null;
  /** The viewer is wanted. */
  calls?: boolean;
}
