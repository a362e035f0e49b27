/** Who has agreed to the next game, as a seated viewer sees it. The computer is not named. */
interface Consent {
  mine: boolean;
  /** The names of the others who have, and of those who have not. */
  willing: string[];
  awaited: string[];
  /** It is the first game in this company, and no rematch. */
  first?: boolean;
  /** Until whoever keeps the other waiting loses the seat. */
  seconds?: number;
  stake?: number;
}
