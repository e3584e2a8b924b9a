season-ask = 🏆 Chiudere la stagione { $number }?
season-ask-what = Proclamo i campioni, conservo la classifica finale e qui si riparte da zero. La classifica generale e quelle mensili non cambiano. Non si torna indietro.
button-season-yes = Sì, chiudi
season-closed = 🏆 La stagione { $number } è finita!
season-champion =
    🥇 { $count ->
        [one] Titolo di { $game }
       *[other] Titolo di { $game } a pari merito
    }: { $names }
season-champion-pair =
    🥇 { $count ->
        [one] Miglior coppia a { $game }
       *[other] Migliori coppie a { $game }
    }: { $names }
season-no-champion = Stavolta nessun titolo.
season-title-takes = Per il titolo serve il primo posto, con almeno { $matches } partite e una vittoria.
season-next = La prossima è già cominciata. La classifica finale resta in /leaderboard.
season-empty = In questa stagione non si è ancora giocato: non c’è niente da chiudere.
season-closed-already = Quella stagione è già chiusa. La classifica è in /leaderboard.
