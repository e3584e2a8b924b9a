help-outro = Your cards come in a private message. If they do not, press My hand on the board.

## Commands' and arguments' descriptions: at most 100 characters

command-truco = Open a Truco table, for 4 or 2
argument-truco = 4 in pairs, or 2
command-briscola = Open a Briscola table, for 2, 4 or 5 (chiamata)
argument-briscola = 2, 4 in pairs, or 5 for chiamata
command-table = Post the board again at the bottom
command-hand = Show your hand again
command-leave = Give up your seat, or pause a match against computers
command-resume = Go back to a match that you left
command-rules = Learn a game
argument-rules = Which game
command-help = What I can do
