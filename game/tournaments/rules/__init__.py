"""Pure: who meets whom, when a pairing is forfeited, and who gets which place and prize."""
