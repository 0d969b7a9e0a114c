"""The tally of games played with real cards."""
