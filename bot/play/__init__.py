"""Tables in memory: their log of moves, their turns and clocks, and the computers' moves."""
