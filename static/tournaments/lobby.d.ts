/** A public tournament, as the lobby lists it. */
interface ListedTournament {
  id: string;
  name: string;
  game: string;
  format: string;
  state: "open" | "running";
  entry: number;
  players: number;
  most_players: number;
  starts_at: number | null;
}
