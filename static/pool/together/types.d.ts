interface Verdict {
  foul: Foul | null;
  keepsTurn: boolean;
  ending: EndReason | null;
  /** The next shot is an opening shot again. */
  reopens?: boolean;
}

/** One cue game's rules, as in game/pool/rules/disciplines/. Both work on a copy of the status. */
interface Referee {
  /** Before the balls have moved. It may assign groups. */
  judge(status: PoolStatus, shot: JudgedStroke): Verdict;
  /** With the balls at rest, before the turn passes. */
  follow(status: PoolStatus, verdict: Verdict, shot: JudgedStroke): void;
  winner?(status: PoolStatus): number | null;
}

interface JudgedStroke {
  result: ShotResult;
  pocket: number | null;
  pushOut: boolean;
  /** The balls that dropped, in order. */
  dropped: number[];
}

interface LocalShot extends Stroke {
  pocket?: number | null;
  push_out?: boolean;
}
