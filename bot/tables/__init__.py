"""Tables: seats, the log of moves, clocks and computers. They belong to no platform."""
