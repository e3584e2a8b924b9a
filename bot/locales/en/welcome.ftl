welcome-private = Pick a game and I’ll deal. You play against computers, or add me to a group to play with friends.
welcome-group = Hello! I deal the cards here. Pick a game to open a table: anyone may join, and computers take the empty seats.
welcome-stray = Pick a game, or send me a friend’s room code.
welcome-stray-seated = Play with the buttons under your cards. To talk to your table, start with /say.
welcome-dealing = Dealing…
welcome-resumed = Here is the match that you began.
button-play-truco = Play Truco
button-play-briscola = Play Briscola
button-play-chiamata = Play chiamata
button-change-game = 🎲 Change game
button-add-me = 👥 Add me to a group
button-how-to-play = Rules
button-commands = Commands
command-chiamata = Open a chiamata table, for 5

## The bot's own profile: at most 120 and 400 characters

profile-short = Truco, Briscola and chiamata, with friends or against computers.
profile-long = I deal Truco, Briscola and chiamata. Play against computers here, or add me to a group and play with friends. Nobody else sees your cards.
## Not shown: the games that this language leads with, and the rules of a chat's first Truco

first-games = truco
first-rule-set = simple
