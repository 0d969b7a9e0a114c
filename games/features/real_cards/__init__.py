"""Games played with real cards: their tally, and the coach beside them."""
