lesson-button = Insegnami
lesson-which = Una mano contro un computer facile, con ogni regola spiegata quando serve. Non conta per la classifica. Quale gioco?
closed-taught = La mano guidata è finita. Ti va una partita intera?

## Truco

lesson-truco-order = Gioca la carta che vuoi: prende la più forte. Dalla più forte: 3, 2, A, K, J, Q, 7, 6, 5, 4.
lesson-truco-manilhas = La carta girata è { $card }, quindi il valore successivo batte tutto. Sono le manilhas ★, dalla più forte: { $manilhas }
lesson-truco-tricks = Chi prende apre la presa successiva. Due prese su tre vincono la mano.
lesson-truco-call = Una mano parte da 1 punto. Al tuo turno, Truco! chiede di giocare per 3: con buone carte, o per bluff.
lesson-truco-answer = È un rilancio, e può essere un bluff. Accetta e gioca per di più, scappa e perdi solo la posta di prima, o rilancia ancora.
lesson-truco-raise-again = Si rilancia a 3, 6, 9 e 12. Solo chi ha accettato l'ultimo rilancio può fare il successivo.
lesson-truco-run = Scappare chiude la mano: chi ha rilanciato segna la posta di prima, senza mostrare le carte.
lesson-truco-tie = Carte uguali fanno patta. Con una patta, vince la mano chi ha fatto, o farà, una presa per primo.
lesson-truco-score = La partita continua, mano dopo mano, fino a 12 punti. Di solito si gioca a coppie.

## Briscola and chiamata

lesson-taking = Gioca la carta che vuoi. Prende la briscola più alta o, se non ce n'è, la carta più alta del seme di uscita.
lesson-order = In ogni seme, dalla più forte: { $order }.
lesson-carico = { $card } è un carico: vale 10 o 11 punti. Prendi i suoi, e gioca i tuoi quando la presa è sicura.
lesson-trumped = { $card } ha preso { $other }: qualsiasi briscola batte tutte le carte degli altri semi.
lesson-off-suit = { $card } ha perso contro { $other }: una carta di un altro seme non prende mai, se non è briscola.
lesson-briscola-trump = La carta scoperta è { $card }: il suo seme è la briscola. Le tue briscole hanno una ★.
lesson-briscola-goal = Ti servono 61 dei 120 punti delle carte: { $points }. Le altre non valgono nulla.
lesson-briscola-draw = Dopo ogni presa si pesca una carta a testa. Chi ha preso pesca per primo, e apre.
lesson-briscola-last-draw = Arriva l'ultima pescata: chi perde questa presa pesca la carta scoperta, { $card }.
lesson-briscola-no-stock = Il mazzo è finito. Le ultime tre prese si giocano con le carte in mano.
lesson-briscola-score = Vince chi ha almeno 61 punti, e 60 a 60 è patta. Il gioco è tutto qui.
lesson-chiamata-auction = Prima c'è l'asta. Chi la vince sceglie la briscola, e chi ha la carta chiamata è il suo socio segreto.
lesson-chiamata-bidding = Ogni chiamata dev'essere più bassa: { $order }. Chiama solo con un seme lungo e forte. Chi passa non rientra.
lesson-chiamata-target = Sotto il 2 non si scende: da lì in poi si promettono più punti dei soliti 61.
lesson-chiamata-caller = Hai vinto l'asta. Scegli come briscola il tuo seme migliore; ma se la carta chiamata è tua, giochi contro tutti.
lesson-chiamata-partner = La carta chiamata è { $card }, e il suo seme è briscola ★. Chi ce l'ha gioca con il chiamante, in segreto, contro gli altri.
lesson-chiamata-points = A chi ha chiamato servono 61 dei 120 punti, o quelli che ha promesso: { $points }.
lesson-chiamata-load = Carica sulle prese degli amici, e vai liscio sulle altre. Guarda chi regala punti al chiamante.
lesson-chiamata-revealed = In tavola c'è { $card }: ora tutti sanno chi gioca con chi.
lesson-chiamata-score = Se ce la fa: chiamante +2 (da solo, +4), socio +1, gli altri −1. Se no, il contrario. Una partita dura 5 o 10 mani.
