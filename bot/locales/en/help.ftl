help-outro = Your cards come in a private message. If they do not, press My hand on the board.

## Commands' and arguments' descriptions: at most 100 characters

command-truco = Open a Truco table, Paulista or Mineiro, for 4 or 2
argument-truco = 4 in pairs, 2, or a set of rules such as mineiro
command-briscola = Open a Briscola table, for 2 to 6 (5 is chiamata)
argument-briscola = 2 or 3, 4 or 6 in teams, or 5 for chiamata
command-table = Post the board again at the bottom
command-hand = Show your hand again
command-leave = Give up your seat, or pause a match against computers
command-resume = Go back to a match that you left
command-rules = Learn a game
argument-rules = Which game
command-help = What I can do
help-play = 🃏 Play
help-table = 🪑 At a table
help-results = 🏆 Results
help-more = ⚙️ More
