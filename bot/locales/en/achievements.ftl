achievements-title = 🏆 { $name }: { $earned } of { $total } achievements
achievements-have = Earned
achievements-left = Still to earn
achievements-earned = 🏆 { $name } earns: { $earned }
achievements-count =
    { $count ->
        [one] { $count } achievement
       *[other] { $count } achievements
    }

## Each has a name, and the way to earn it

achievement-first-win = First win
achievement-first-win-how = Win a match.
achievement-five-in-a-row = Five in a row
achievement-five-in-a-row-how = Win five matches running, in any games.
achievement-a-hundred-matches = A hundred matches
achievement-a-hundred-matches-how = Play 100 rated matches.
achievement-zap = Zap
achievement-zap-how = Truco: take the deciding trick with the club manilha, at a stake of 6 or more.
achievement-blefe = Blefe
achievement-blefe-how = Truco: make them run while you hold no manilha, 3 or 2.
achievement-doze = Doze
achievement-doze-how = Truco: win a hand worth 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: win a match to nil.
achievement-virada = Virada
achievement-virada-how = Truco: win a match from 8 or more behind.
achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola or chiamata: win a match against Hard computers only.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola or chiamata: take all 120 points.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola or chiamata: win a hand 61 to 59.
achievement-lone-caller = Lone caller
achievement-lone-caller-how = Chiamata: call a card of your own, and win the hand alone.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: win as the partner, keeping the called card to the last trick.
