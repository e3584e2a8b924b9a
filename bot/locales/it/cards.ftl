game-truco = Truco
game-briscola = Briscola
game-chiamata = Chiamata

rank-A = Asso
rank-3 = Tre
rank-J = Fante
rank-Q = Cavallo
rank-K = Re
suit-italian-d = Denari
suit-italian-h = Coppe
suit-italian-s = Spade
suit-italian-c = Bastoni

suit-french-d = Quadri
suit-french-h = Cuori
suit-french-s = Picche
suit-french-c = Fiori

card-face-down = coperta
card-italian = { $rank } di { $suit }
