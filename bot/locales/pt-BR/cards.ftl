game-truco = Truco
game-briscola = Briscola
game-chiamata = Chiamata

rank-A = Ás
rank-3 = Três
rank-J = Valete
rank-Q = Cavalo
rank-K = Rei
suit-italian-d = Ouros
suit-italian-h = Copas
suit-italian-s = Espadas
suit-italian-c = Paus

suit-french-d = Ouros
suit-french-h = Copas
suit-french-s = Espadas
suit-french-c = Paus

card-face-down = escondida
card-italian = { $rank } de { $suit }
