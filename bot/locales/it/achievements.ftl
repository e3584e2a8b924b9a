achievements-title = 🏆 { $name }: { $earned } su { $total } trofei
achievements-have = Vinti
achievements-left = Ancora da vincere
achievements-earned = 🏆 { $name } conquista: { $earned }
achievements-count =
    { $count ->
        [one] { $count } trofeo
       *[other] { $count } trofei
    }

achievement-first-win = Prima vittoria
achievement-first-win-how = Vinci una partita.
achievement-five-in-a-row = Cinque di fila
achievement-five-in-a-row-how = Vinci cinque partite di seguito, a qualsiasi gioco.
achievement-a-hundred-matches = Cento partite
achievement-a-hundred-matches-how = Gioca 100 partite valide per la classifica.
achievement-zap = Zap
achievement-zap-how = Truco: fai la presa decisiva con la manilha di fiori, con la posta a 6 o più.
achievement-blefe = Blefe
achievement-blefe-how = Truco: falli scappare senza avere in mano né manilhas, né 3, né 2.
achievement-doze = Doze
achievement-doze-how = Truco: vinci una mano che vale 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: vinci una partita lasciandoli a zero.
achievement-virada = Virada
achievement-virada-how = Truco: vinci una partita rimontando 8 punti o più.
achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola o chiamata: vinci una partita contro soli computer di livello Difficile.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola o chiamata: prendi tutti i 120 punti.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola o chiamata: vinci una mano 61 a 59.
achievement-lone-caller = Chiamata in mano
achievement-lone-caller-how = Chiamata: chiama una carta che hai in mano e vinci senza socio.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: vinci da socio, tenendo la carta chiamata fino all'ultima presa.
