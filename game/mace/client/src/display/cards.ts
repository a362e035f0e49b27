/** The cards over the arena: the menu, the invitation, the result, and trouble. */

import type { Remedy } from "../connection";
import { celebration, dom, guestName, invitation, memory, page, say, taps } from "../hall";
import type { ClientMessage, Room, State } from "../protocol";
import { attachWayBack } from "../way-back";
import { isSparring, opponentName, other } from "./names";

const CARDS = ["menu", "card", "absent", "result", "trouble", "stand"] as const;
const showInvitation = invitation.attach(say("greeting"));
/** Only guests have one. */
const nameField = document.querySelector<HTMLInputElement>("#guest-name");

/** Null leaves the arena free. */
export function showCard(wanted: (typeof CARDS)[number] | null): void {
  // The second tap of a double one would meet whatever has come to lie under the finger.
  if (wanted && dom.byId(wanted).hidden) taps.rest(dom.byId(wanted));
  for (const card of CARDS) dom.show(card, card === wanted);
}

export function showTrouble(message: string): void {
  dom.text("trouble-text", message);
  dom.show("display", false);
  showCard("trouble");
}

/** Busy while an answer is awaited. */
export function setMenu(busy: boolean, error = "", remedy?: Remedy): void {
  dom.byId<HTMLFieldSetElement>("choices").disabled = busy;
  dom.text("menu-error", error);
  for (const id of ["retry", "log-in"]) dom.show(id, id === remedy);
}

/** For whoever was sent here, and finds the menu after giving up or after a duel that was called off. */
export function offerWayBack(wanted: boolean): void {
  dom.show("menu-back", wanted);
  dom.mark("spar", "primary", !wanted && !page.code);
}

/** Before a match: for someone to take the other seat, or for whoever has it to come back. */
export function showWaiting({ code, players, you }: Room): void {
  const foe = players[other(you)];
  if (!code || foe?.connected) return showCard(null);
  if (foe) dom.text("absent-title", say("asked", { name: foe.login }));
  else showInvitation({ code, link: `/join/${code}`, qr: `/join/${code}/qr.svg` });
  showCard(foe ? "absent" : "card");
}

export function showResult(state: State, room: Room): void {
  const { you } = room;
  const name = opponentName(room);
  const present = Boolean(room.players[other(you)]?.connected);
  const asked = room.rematch.includes(you);
  const challenged = room.rematch.includes(other(you));
  const offer = isSparring(room) ? "again" : asked ? "withdraw" : challenged ? "accept" : "rematch";
  const gone = state.reason === "removed" ? "removed" : "gone";
  const blame = room.no_shows.includes(you) ? "youStayedAway" : room.no_shows.length ? "stayedAway" : null;
  const note = !present ? (blame ?? gone) : asked ? "asked" : challenged ? "challenged" : blame;
  const noWinner = state.reason === "abandoned" ? "calledOff" : "undecided";
  dom.text("result-title", say(state.winner === null ? noWinner : state.winner === you ? "won" : "beaten", { name }));
  dom.text("result-score", `${state.wins[you]} : ${state.wins[other(you)]}`);
  dom.text("result-note", note ? say(note, { name }) : "");
  dom.text("rating", isSparring(room) ? "" : celebration.rating(room.ratings?.map(({ change }) => change) ?? null, you));
  dom.text("rematch", present || asked ? say(offer, { name }) : "");
  dom.mark("rematch", "primary", !asked && !room.booked);
  dom.show("leave", !room.booked);
  dom.show("result-back", room.booked);
  dom.mark("result", "won", state.winner === you);
  showCard("result");
}

/** Leads a guest who has given no name to the field. Sparring needs none, since nobody would read it. */
export function lacksName(): boolean {
  if (!nameField?.validity.valueMissing) return false;
  nameField.focus();
  return true;
}

interface Visitor {
  readonly room: Room | null;
  ask(message: ClientMessage): void;
  toggleRematch(): void;
  retry(): void;
  depart(): void;
}

export function attachCards(visitor: Visitor): void {
  const ask = (message: ClientMessage): void => visitor.ask(message);
  guestName.ask(true);
  attachWayBack(() => visitor.depart());
  // So that joining insists on a name, and Enter in the field joins.
  nameField?.setAttribute("form", "join");
  const level = dom.byId<HTMLSelectElement>("level");
  level.value = memory.recall("sparring") || level.value;
  level.onchange = () => memory.keep("sparring", level.value);
  dom.byId("spar").onclick = () => ask({ type: "spar", level: Number(level.value) || 1 });
  dom.byId("rematch").onclick = () => visitor.toggleRematch();
  dom.byId("retry").onclick = () => visitor.retry();
  for (const id of ["leave", "cancel", "stop-waiting", "resign-yes"]) dom.byId(id).onclick = () => ask({ type: "leave" });
  dom.byId("quit").onclick = () => {
    if (visitor.room && !isSparring(visitor.room)) dom.dialog("resign").showModal();
    else ask({ type: "leave" });
  };
  dom.byId("create").onclick = () => {
    if (nameField?.reportValidity() ?? true) ask({ type: "create" });
  };
  dom.byId("join").onsubmit = (event) => {
    event.preventDefault();
    ask({ type: "join", code: dom.byId<HTMLInputElement>("code").value.replace(/\D/g, "") });
  };
}
