interface ChatMessage {
  number: number;
  at: number;
  login: string;
  seat: number | null;
  text: string | null;
  phrase: string | null;
}

interface ChatState {
  /** The number of the newest message, as the poll tells it. */
  latest: number;
  /** The viewer's, if they may write. */
  seat: number | null;
  /** The viewer's, where there are no seats to tell their messages by. */
  login?: string;
  /** Changes with the players, when the server may have cleared the chat. */
  party: string;
  now: number;
}

interface TalkState extends ChatState {
  /** By seat, those who can be shown a bubble. */
  speakers: ({ login: string } | null)[];
  myTurn: boolean;
  /** Whether a result is shown. */
  over: boolean;
}

interface Chat {
  show(state: ChatState): void;
  open(): void;
  /** Closes the panel where it lies over the game, unless a message is being written. */
  makeWay(): void;
}

/** An offer of a draw, as its seat's bubble shows it. */
interface DrawOffer {
  seat: number;
  words: string;
  /** Only for the player who is asked. */
  answer?(): void;
}

interface DrawState {
  /** Null unless the viewer is playing someone who could agree. */
  opponent: string | null;
  you: number | null;
  /** The seat whose offer stands. */
  by: number | null;
  /** Names the turn. An offer that ends within one turn has been declined. */
  moment: string | null;
}
