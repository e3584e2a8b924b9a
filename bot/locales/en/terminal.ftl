terminal-which = Which game? (Q quits)
terminal-choice = { $game } for { $players }
terminal-no-such-key = That key does nothing here. Q quits.
terminal-paused = The match is saved. Choose the same game again to go on with it.
