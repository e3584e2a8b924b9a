rules-which = Le regole di quale gioco?
rules-page-cards = Carte
rules-page-tricks = Prese e patte
rules-page-stakes = Rilanci
rules-page-house = Regole della casa
rules-page-play = Il gioco
rules-page-signs = Segni
rules-page-auction = Asta
rules-page-score = Punteggio
rules-page-tips = Consigli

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
    Le attiva chi ospita il tavolo, prima di iniziare.

    Mão de onze: nella squadra a 11 i compagni si mostrano le carte e vedono chi è di mano, poi giocano per 3 o lasciano e cedono 1. Nessuno può rilanciare.

    Mão de ferro, sull'11 pari: la mano vale 1 e tutti scelgono le carte senza vederle.

    Carta coperta: dalla seconda presa puoi giocare una carta a faccia in giù. Perde contro qualsiasi altra e resta segreta.

    In due: uno contro uno, con le stesse regole.
rules-truco-tips =
    Lotta per la prima presa: decide ogni patta.

    Non superare il compagno e, con una presa già fatta, tieni la carta migliore per la terza.

    Conta le manilhas e i 3 già usciti.

    Ogni tanto bluffa, o nessuno verrà mai a vedere. Occhio al punteggio: se scappare ti fa perdere la partita, accetta.

rules-briscola-cards =
    Si gioca in due, o in quattro a coppie.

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
rules-briscola-tips =
    Esci liscio, e lascia che si scoprano gli altri.

    Tieni le briscole per i loro carichi. Incassa i tuoi quando giochi per ultimo, o carica quando la presa è del compagno.

    Conta le briscole e i carichi già usciti.

    Se la carta scoperta è buona, perdi la presa prima dell'ultima pescata.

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

    Se non li fa, e 60 a 60 non basta, tutti i segni si invertono.

    Dopo 5 o 10 mani vince il totale più alto. A pari totale si vince insieme.
rules-chiamata-tips =
    Chiama con un seme lungo che abbia { $asso } o { $tre }, e chiedi la carta migliore che ti manca.

    Da socio, carica sulle prese del chiamante, ma non scoprirti per pochi punti.

    Da avversario, guarda chi regala punti al chiamante, e cerca di farlo giocare tra i primi.
