truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-manilhas = Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-why-tied = Tre prese patte
truco-why-tie = Patta, decide la { $trick }
truco-why-tricks =
    { $lost ->
        [0] In due prese di fila
       *[1] Alla terza presa
    }
truco-why-run =
    { $who ->
        [you] Hai rifiutato
       *[single] { $names } scappa
    }
truco-why-fold =
    { $who ->
        [you] Hai rinunciato
       *[single] { $names } rinuncia
    }
truco-why-zap = Chiusa con lo zap
truco-tricks = Prese: { $tricks }
truco-trick-number =
    { $number ->
        [1] prima presa
        [2] seconda presa
       *[3] terza presa
    }
truco-trick-taken =
    { $who ->
        [you] Tua la { $trick }
       *[single] A { $names } la { $trick }
    }
truco-trick-tied =
    { $next ->
        [2] Patta! Decide la seconda
        [3] Ancora patta! Decide la terza
       *[0] Patta!
    }
truco-tie = patta
truco-accepted = { $name } ha accettato il { $call }
truco-hand-of-11 = Mão de onze
truco-hand-of-10 = Mão de dez
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-4 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-10 = Dez
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } chiama { $call }! Se accetti vale { $asked }; se scappi prendono { $stake }.
truco-answer-other = 🔥 { $raiser } chiama { $call }! Risponde { $name }
truco-eleven-you = 👉 { $hand }, e { $leader } è di mano. Gioca per { $asked }, o lascia e cedi { $stake }.
truco-eleven-other = ⏳ { $hand }, e { $leader } è di mano. { $name } decide se giocare
truco-blind = Mão de ferro: nessuno vede le proprie carte.
truco-partner-cards = Carte del compagno: { $cards }
truco-sign-zap = 😉 { $name } fa l'occhiolino: ha lo zap
truco-sign-copas = 🤨 { $name } alza le sopracciglia: ha la copas
truco-sign-espadilha = 😗 { $name } gonfia una guancia: ha l'espadilha
truco-sign-pica_fumo = 😛 { $name } mostra la lingua: ha il pica-fumo
truco-sign-three = 🤷 { $name } alza una spalla: ha un 3
truco-sign-none = 😐 { $name } non fa segni
truco-points =
    { $points ->
        [1] 1 punto
       *[other] { $points } punti
    }

truco-button-accept = ✅ Accetta
truco-button-run = 🏃 Scappa
truco-button-play = ✅ Gioca
truco-button-fold = 🏳️ Lascia
truco-button-cover = 🙈 Coperta
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-signed-zap = zap
truco-signed-copas = copas
truco-signed-espadilha = espadilha
truco-signed-pica_fumo = pica-fumo
truco-signed-three = un 3
truco-status-answer = Che cosa rispondi?
truco-status-eleven = Giochi o lasci?
truco-stake = vale
truco-banner-asks =
    { $who ->
        [you] Hai rilanciato a { $asked }
       *[single] { $names } rilancia a { $asked }
    }
truco-banner-leads = { $name } è di mano
truco-banner-blind = Si gioca tutti alla cieca

rules-truco-cards =
    Due squadre, tre carte a testa. Vince la prima che arriva a 12 punti.

    Dalla più forte: 3, 2, A, K, J, Q, 7, 6, 5, 4. I semi non contano.

    Si scopre una carta, la vira. Il valore subito più forte è la manilha; dopo il 3 viene il 4. Le quattro manilhas battono tutto, in quest'ordine: ♣️ ♥️ ♠️ ♦️. Tra le tue carte sono segnate con ★.
rules-truco-tricks =
    Gioca la carta che vuoi. La più forte prende e apre la presa successiva. Con due prese si vince la mano.

    Se le carte più forti sono pari e di squadre diverse, la presa è patta e riapre chi l'aveva aperta. Carte pari di due compagni non fanno patta: apre il primo dei due.

    Prima presa patta: decide la prossima che viene vinta.
    Seconda o terza patta: vince chi ha fatto la prima.
    Tre patte: nessuno fa punti.
rules-truco-stakes =
    Una mano vale 1. Al tuo turno, prima di giocare, puoi rilanciare di un gradino: Truco 3, Seis 6, Nove 9, Doze 12.

    L'avversario che segue risponde per la sua squadra:
    Accetta: si gioca per la nuova posta.
    Scappa: la mano finisce, e chi ha rilanciato segna la posta di prima.
    Rilancia: accetta e chiede subito il gradino dopo.

    Una squadra non può rilanciare due volte di fila. Se il tuo compagno è un computer rispondi tu, e lui ti dice che cosa farebbe.
rules-truco-house =
    Le attiva il capotavola, prima di iniziare.

    Mão de onze: nella squadra a 11 i compagni si mostrano le carte e vedono chi è di mano, poi giocano per 3 o lasciano e cedono 1. Nessuno può rilanciare.

    Mão de ferro, sull'11 pari: la mano vale 1 e tutti scelgono le carte senza vederle.

    Carta coperta: dalla seconda presa puoi giocare una carta a faccia in giù. Perde contro qualsiasi altra e resta segreta.

    In due: uno contro uno, con le stesse regole.
rules-truco-regions =
    Il paulista ha mão de onze, carta coperta e segni. Il mineiro anche, con queste differenze:

    Non c'è la vira. Le manilhas sono sempre 4♣️, 7♥️, A♠️ e 7♦️, in quest'ordine.
    Una mano vale 2: Truco 4, Seis 6, Dez 10, Doze 12.
    A 10 punti c'è la mão de dez: si gioca per 4, o si lascia cedendo 2. Sul 10 pari la mão de ferro vale 2.

    Manilha velha: quelle quattro manilhas, con le solite poste.

    Baralho limpo: solo Q, J, K, A, 2 e 3; se la vira è un 3, le manilhas sono le donne. Le manilhas fisse restano nel mazzo.
rules-truco-signs =
    Con i segni attivi, vedi il segno della carta migliore che il compagno ha ancora in mano:

    😉 occhiolino: lo zap, la manilha più forte
    🤨 sopracciglia alzate: la copas, la seconda
    😗 lingua nella guancia: l'espadilha, la terza
    😛 punta della lingua: il pica-fumo, la quarta
    🤷 una spalla: un 3

    I segni non mentono mai, e gli avversari non li vedono. Nella mão de ferro non ce ne sono.

    Sotto Parla ci sono frasi che sente solo il compagno. Valgono per la sua prossima carta, e un computer ti dà retta, se non è un errore evidente. Quando tocca al compagno rispondere a un rilancio, puoi accettare o rilanciare per entrambi, o consigliargli di scappare.
rules-truco-pack =
    Da un mazzo di 52 carte togli gli 8, i 9, i 10 e i jolly. Ne restano 40.

    Ricorda che il jack batte la donna.

    Per il baralho limpo togli anche i 4, i 5, i 6 e i 7. Con le manilhas fisse, lascia 4♣️, 7♥️ e 7♦️.
rules-truco-tips =
    Lotta per la prima presa: decide ogni patta.

    Non superare il compagno e, con una presa già fatta, tieni la carta migliore per la terza.

    Conta le manilhas e i 3 già usciti.

    Ogni tanto bluffa, o nessuno verrà mai a vedere. Occhio al punteggio: se scappare ti fa perdere la partita, accetta.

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

stats-raises =
    Rilanci: { $made ->
        [one] { $made } fatto
       *[other] { $made } fatti
    }, { $accepted ->
        [one] { $accepted } accettato
       *[other] { $accepted } accettati
    }, { $run ->
        [one] { $run } rifiutato
       *[other] { $run } rifiutati
    }
truco-said-accept = Ci sto!
truco-said-run = Passo
truco-said-play = Giochiamo
truco-said-fold = Lasciamo
truco-answer-either = 🔥 { $raiser } chiama { $call }! Rispondi tu o { $name }
truco-points-to =
    { $who ->
        [you] { $points } a te
        [we] { $points } a noi
        [they] { $points } a loro
       *[other] { $points } a { $names }
    }
