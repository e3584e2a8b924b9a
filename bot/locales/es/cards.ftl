game-truco = Truco
game-briscola = Briscola
game-chiamata = Chiamata

rank-A = As
rank-3 = Tres
rank-J = Sota
rank-Q = Caballo
rank-K = Rey
suit-italian-d = Oros
suit-italian-h = Copas
suit-italian-s = Espadas
suit-italian-c = Bastos

suit-french-d = Diamantes
suit-french-h = Corazones
suit-french-s = Picas
suit-french-c = Tréboles

card-face-down = tapada
card-italian = { $rank } de { $suit }
