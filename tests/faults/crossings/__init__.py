"""Random people use every feature at once, and an umpire judges what comes of it."""
