achievements-title = 🏆 { $name }: { $earned } de { $total } conquistas
achievements-have = Conquistadas
achievements-left = Ainda faltam
achievements-earned = 🏆 { $name } conquistou: { $earned }
achievements-count =
    { $count ->
        [1] { $count } conquista
       *[other] { $count } conquistas
    }

achievement-first-win = Primeira vitória
achievement-first-win-how = Ganhe uma partida.
achievement-five-in-a-row = Cinco seguidas
achievement-five-in-a-row-how = Ganhe cinco partidas seguidas, em qualquer jogo.
achievement-a-hundred-matches = Cem partidas
achievement-a-hundred-matches-how = Jogue 100 partidas valendo ranking.
achievement-zap = Zap
achievement-zap-how = Truco: ganhe a rodada decisiva com o zap, valendo 6 ou mais.
achievement-blefe = Blefe
achievement-blefe-how = Truco: faça os adversários correrem sem ter manilha, 3 nem 2.
achievement-doze = Doze
achievement-doze-how = Truco: ganhe uma mão valendo 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: ganhe uma partida de zero.
achievement-virada = Virada
achievement-virada-how = Truco: ganhe uma partida depois de estar 8 ou mais pontos atrás.
achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola ou chiamata: ganhe uma partida só contra computadores no Difícil.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola ou chiamata: faça todos os 120 pontos.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola ou chiamata: ganhe uma mão por 61 a 59.
achievement-lone-caller = Um contra todos
achievement-lone-caller-how = Chiamata: chame uma carta sua e ganhe a mão sem parceiro.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: ganhe como parceiro, guardando a carta chamada até a última rodada.
