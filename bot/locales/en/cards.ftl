game-truco = Truco
game-briscola = Briscola
game-chiamata = Chiamata

## The Italian deck

rank-A = Asso
rank-3 = Tre
rank-J = Fante
rank-Q = Cavallo
rank-K = Re
suit-italian-d = Denari
suit-italian-h = Coppe
suit-italian-s = Spade
suit-italian-c = Bastoni

## The French deck

suit-french-d = Diamonds
suit-french-h = Hearts
suit-french-s = Spades
suit-french-c = Clubs

card-face-down = face down
card-italian = { $rank } di { $suit }
