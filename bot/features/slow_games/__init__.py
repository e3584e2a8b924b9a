"""Games at a move a day: each turn rings, and talk waits until it has been seen."""
