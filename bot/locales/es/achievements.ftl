achievements-title = 🏆 { $name }: { $earned } de { $total } logros
achievements-have = Conseguidos
achievements-left = Por conseguir
achievements-earned = 🏆 { $name } consigue: { $earned }
achievements-count =
    { $count ->
        [one] { $count } logro
       *[other] { $count } logros
    }

achievement-first-win = Primera victoria
achievement-first-win-how = Gana una partida.
achievement-five-in-a-row = Cinco seguidas
achievement-five-in-a-row-how = Gana cinco partidas seguidas, en cualquier juego.
achievement-a-hundred-matches = Cien partidas
achievement-a-hundred-matches-how = Juega 100 partidas que puntúen.
achievement-zap = Zap
achievement-zap-how = Truco: gana la baza decisiva con la manilha de tréboles, con 6 o más en juego.
achievement-blefe = Blefe
achievement-blefe-how = Truco: haz que no quieran, sin tener manilha, 3 ni 2.
achievement-doze = Doze
achievement-doze-how = Truco: gana una mano que valga 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: gana una partida dejándolos a cero.
achievement-virada = Virada
achievement-virada-how = Truco: gana una partida remontando 8 puntos o más.
achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola o chiamata: gana una partida solo contra bots de nivel Difícil.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola o chiamata: llévate los 120 puntos.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola o chiamata: gana una mano 61 a 59.
achievement-lone-caller = Uno contra todos
achievement-lone-caller-how = Chiamata: llama una carta tuya y gana la mano sin compañero.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: gana de compañero, guardando la carta llamada hasta la última baza.
