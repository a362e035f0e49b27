interface Person extends Player {
  online: boolean;
  playing: { game: string; page: string | null } | null;
  /** What they are to the viewer. */
  tie: "friend" | "asked" | "asking" | "blocked" | null;
}
