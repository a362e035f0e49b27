import { say } from "../hall";
import type { Room, Seat } from "../protocol";

export const other = (seat: Seat): Seat => (seat ? 0 : 1);
export const isSparring = (room: Room): boolean => room.code === null;

export function opponentName(room: Room): string {
  return isSparring(room) ? say("partner") : (room.players[other(room.you)]?.login ?? say("opponent"));
}
