chiamata-progress = Mano { $number } di { $hands }
chiamata-auction = Asta: { $bids }
chiamata-auction-opens = Si apre l'asta
chiamata-passed = passo
chiamata-bid-points = { $rank } a { $target }
chiamata-called = { $name } ha chiamato { $card } ★ e deve fare { $target }
chiamata-partner = Socio (P): { $name }
chiamata-alone = { $name } ha chiamato in mano e gioca contro tutti.
chiamata-bid-you = 👉 Parola a te
chiamata-bid-other = ⏳ Parola a { $name }
chiamata-trump-you = 👉 Hai vinto l'asta ({ $rank }). Scegli il seme, che sarà la briscola.
chiamata-trump-other = ⏳ { $name } ha vinto l'asta ({ $rank }) e sceglie il seme
chiamata-you-partner = 🤫 Hai la carta chiamata: il socio segreto sei tu.
chiamata-you-alone = 🤫 Hai chiamato in mano: giochi contro tutti.
chiamata-result-made = Il chiamante vince, { $taken } su { $target }: { $caller } +2, il socio { $partner } +1, avversari −1
chiamata-result-short = Il chiamante perde, { $taken } su { $target }: { $caller } −2, il socio { $partner } −1, avversari +1
chiamata-result-made-alone = Il chiamante vince senza socio, { $taken } su { $target }: { $caller } +4, avversari −1
chiamata-result-short-alone = Il chiamante perde senza socio, { $taken } su { $target }: { $caller } −4, avversari +1
chiamata-result-void = Tutti passano: la mano va a monte
chiamata-button-pass = Passo

chiamata-status-bid = Chiami o passi?
chiamata-status-trump = Scegli la briscola
chiamata-seat-calls = chiama { $bid }
chiamata-seat-alone = in mano
chiamata-seat-points = { $points } pt
chiamata-showcase-called = Carta chiamata, obiettivo { $target }
chiamata-headline-void = Passano tutti: a monte
chiamata-headline-made = Il chiamante vince
chiamata-headline-short = Il chiamante perde
chiamata-headline-won = Mano vinta: { $points }
chiamata-headline-lost = Mano persa: { $points }
chiamata-why = { $names }: { $taken } su { $target }
chiamata-needs =
    { $made ->
        [1] { $target } raggiunti
       *[0] ne servono { $target }
    }
chiamata-defenders = Avversari

rules-chiamata-cards =
    Cinque giocatori, otto carte a testa, niente mazzo.

    Dalla più forte: { $order }.

    Punti: { $points }. Le altre non valgono nulla, quindi in tutto sono 120.
rules-chiamata-auction =
    A turno si chiama una carta o si passa. Chi passa non rientra. Ogni chiamata dev'essere una carta più bassa della precedente.

    Servono 61 punti. Quando qualcuno ha chiamato il 2 si sale invece di punti, fino a 120. L'ultimo rimasto è il chiamante.

    Se passano tutti e cinque la mano va a monte, e nella successiva l'ultimo deve chiamare se non l'ha fatto nessuno. Con la Chiamata forzata vale in ogni mano.
rules-chiamata-play =
    Il chiamante sceglie il seme di briscola. Chi ha la carta chiamata di quel seme è il socio segreto; chi chiama in mano gioca contro tutti.

    Gioca la carta che vuoi. Prende la briscola più alta o, se non ce ne sono, la carta più alta del seme di uscita.

    Quando cade la carta chiamata, il posto del socio è segnato con P. Fino ad allora puoi solo indovinare.
rules-chiamata-score =
    Se chi chiama fa i punti che servono: chiamante +2, socio +1, ogni avversario −1. Chi ha chiamato in mano prende +4.

    Se non li fa, e 60 a 60 non basta, i punteggi si invertono.

    Dopo 5 o 10 mani vince il totale più alto. A pari totale si vince insieme.
rules-chiamata-pack =
    Da un mazzo di 52 carte togli gli 8, i 9, i 10 e i jolly. Ne restano 40.

    Il jack fa da Fante (2 punti), la donna da Cavallo (3) e il re da Re (4). ♦️ sta per denari, ♥️ per coppe, ♠️ per spade e ♣️ per bastoni.
rules-chiamata-tips =
    Chiama con un seme lungo che abbia { $asso } o { $tre }, e chiedi la carta migliore che ti manca.

    Da socio, carica sulle prese del chiamante, ma non scoprirti per pochi punti.

    Da avversario, guarda chi regala punti al chiamante, e cerca di farlo giocare tra i primi.

achievement-lone-caller = Chiamata in mano
achievement-lone-caller-how = Chiamata: chiama una carta che hai in mano e vinci senza socio.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: vinci da socio, tenendo la carta chiamata fino all'ultima presa.

stats-role =
    { $role ->
        [caller] Da chiamante
        [partner] Da socio
       *[defender] Da avversario
    }: { $won ->
        [one] { $won } mano vinta
       *[other] { $won } mani vinte
    } su { $played }
