/** What a spectator's page shows: a card before the duel and after it, and the score in between. */

import { showCard } from "../display/cards";
import { call, showName, showScore } from "../display/hud";
import { dom, say, wakeLock } from "../hall";
import type { Seat, Sight } from "../protocol";
import type { Audience, Fighters, Verdict } from "./feed";
import { Spectacle } from "./spectacle";

/** The last blow is seen before the result covers it. */
const RESULT_DELAY_MS = 1500;

export class Spectator implements Audience {
  spectacle: Spectacle | null = null;
  private players: Fighters | null = null;
  private last: Sight | null = null;

  announced(players: Fighters): void {
    this.players = players;
    showName("own", players[0], players[0].login);
    showName("foe", players[1], players[1].login);
    dom.text("stand-pair", say("versus", { first: players[0].login, second: players[1].login }));
    wakeLock.keep(true);
  }

  see(sight: Sight): void {
    if (!this.spectacle?.isContinuedBy(sight)) this.spectacle = new Spectacle(sight);
    this.spectacle.receive(sight, performance.now());
    this.last = sight;
    showScore(sight, 0, this.banner(sight));
    dom.show("reconnecting", false);
    dom.show("display", true);
    showCard(null);
  }

  waiting(): void {
    this.interlude(say("awaited"));
  }

  crowdedOut(): void {
    this.interlude(say("standsFull"));
  }

  reconnecting(): void {
    dom.show("reconnecting", true);
  }

  ended(verdict: Verdict | null): void {
    const { last } = this;
    wakeLock.keep(false);
    if (!verdict) return this.interlude(say(this.players ? "calledOff" : "noSpectacle"));
    const { winner, reason } = verdict;
    const words = winner === null ? say(reason === "abandoned" ? "calledOff" : "undecided") : say("beaten", this.named(winner));
    if (last?.phase !== "over") return this.interlude(words);
    setTimeout(() => {
      dom.text("stand-score", last.wins.join(" : "));
      dom.mark("display", "over", true);
      this.tell(words);
    }, RESULT_DELAY_MS);
  }

  private banner(sight: Sight): string {
    if (sight.phase === "paused") return say("interrupted");
    if (sight.phase !== "round_over") return call(sight);
    return sight.winner === null ? say("roundDrawn") : say("roundLost", this.named(sight.winner));
  }

  private named(seat: Seat): { name: string } {
    return { name: this.players?.[seat].login ?? "" };
  }

  /** With an empty arena behind it. */
  private interlude(words: string): void {
    this.spectacle = this.last = null;
    dom.show("reconnecting", false);
    dom.show("display", false);
    this.tell(words);
  }

  private tell(words: string): void {
    dom.text("stand-news", words);
    showCard("stand");
  }
}
