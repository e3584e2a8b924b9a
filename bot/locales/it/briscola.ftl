briscola-versus = { $first } contro { $second }
briscola-points = Punti: { $points }
briscola-hands-won = Al meglio di { $best_of }: { $score }
briscola-turned =
    Briscola ★ { $card } · { $left ->
        [one] { $left } carta nel mazzo
       *[other] { $left } carte nel mazzo
    }
briscola-stock-gone = Briscola ★ { $suit } · mazzo finito
briscola-drawn-by = { $name } ha pescato { $card }
briscola-may-swap = 🔄 Puoi scambiare { $gave } con { $took }
briscola-swapped = 🔄 { $name } ha scambiato { $gave } con { $took }
briscola-partner-holds = 👀 { $name } ha { $cards }
briscola-signs = { $name } fa segno: { $signs }
briscola-no-signs = { $name } non ha segni da fare.
briscola-sign-asso = 😐 { $rank } di briscola
briscola-sign-tre = 😏 { $rank } di briscola
briscola-sign-re = 🙄 { $rank } di briscola
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Nascondi segni
briscola-button-show-signs = Mostra segni
briscola-button-swap = 🔄 Scambia

briscola-showcase = Briscola: { $suit }
briscola-showcase-gone = Mazzo finito
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } mani
    }
briscola-trick-taken =
    { $who ->
        [you] Presa tua
       *[single] Presa di { $names }
    }
briscola-trick-taken-for =
    { $who ->
        [you] Hai preso { $points }
       *[single] { $names } ha preso { $points }
    }
briscola-trick-points =
    { $points ->
        [1] 1 punto
       *[other] { $points } punti
    }

rules-briscola-cards =
    Si gioca in due o in tre, oppure in quattro o in sei a squadre.

    Dalla più forte: { $order }.

    Punti: { $points }. Le altre non valgono nulla, quindi in tutto sono 120.

    Le due carte da 11 e da 10 sono i carichi. Una carta senza punti è un liscio.
rules-briscola-play =
    Si danno tre carte a testa e se ne scopre una: il suo seme è la briscola, segnata con ★ tra le tue carte.

    Gioca la carta che vuoi: non c'è obbligo di rispondere al seme. Prende la briscola più alta o, se non ce ne sono, la carta più alta del seme di uscita. Chi prende pesca per primo e apre. La carta scoperta si pesca per ultima.

    Con 61 punti si vince la mano. 60 a 60 è patta: chiude una mano secca, e al meglio di 3 o di 5 non conta per nessuno.
rules-briscola-signs =
    A coppie, insieme alle tue carte vedi i segni che il compagno ti farebbe a un tavolo vero:

    😐 labbra strette: { $asso } di briscola
    😏 bocca storta: { $tre } di briscola
    🙄 occhi al cielo: { $re } di briscola
    🐡 guance gonfie: un carico di un altro seme
    🤷 liscio: nessuna carta che valga punti

    I computer leggono i segni del compagno, e nient'altro.

    Sotto Parla ci sono frasi che sente solo il compagno. Valgono per la sua prossima carta, e un computer ti dà retta, se non è un errore evidente.
rules-briscola-house =
    In tre ognuno gioca per sé, e si toglie un 2. Vince la mano chi fa più punti; se i primi due sono pari, nessuno.

    In sei si gioca tre contro tre, seduti alternati, e si tolgono tutti i 2.

    Queste le attiva il capotavola, prima di iniziare:

    Ultime scoperte: pescata la briscola, i compagni si mostrano le carte.

    Scambio: al tuo turno, se hai già fatto tu una presa, scambi il 7 di briscola con la carta scoperta se vale punti, o il 2 di briscola se è un liscio. Tutti vedono le due carte, e tocca ancora a te.
rules-briscola-pack =
    Da un mazzo di 52 carte togli gli 8, i 9, i 10 e i jolly. Ne restano 40.

    Il jack fa da Fante (2 punti), la donna da Cavallo (3) e il re da Re (4). ♦️ sta per denari, ♥️ per coppe, ♠️ per spade e ♣️ per bastoni.

    In tre togli anche il 2 di cuori. In sei, tutti e quattro i 2.
rules-briscola-tips =
    Esci liscio, e lascia che si scoprano gli altri.

    Tieni le briscole per i loro carichi. Incassa i tuoi quando giochi per ultimo, o carica quando la presa è del compagno.

    Conta le briscole e i carichi già usciti.

    Se la carta scoperta è buona, perdi la presa prima dell'ultima pescata.

achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola o chiamata: vinci una partita contro soli computer di livello Difficile.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola o chiamata: prendi tutti i 120 punti.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola o chiamata: vinci una mano 61 a 59.

stats-mean-points = Media punti a mano: { $points }
stats-mean-points-three = Media punti in tre: { $points }
