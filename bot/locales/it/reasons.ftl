## Why a move was a mistake

reason-better-chances =
    { $count ->
        [1] Per quel che potevi vedere, con { $better } la partita si vince quasi sempre, con { $played } si perde.
       *[other] Per quel che potevi vedere, con { $better } si vince circa una partita in più ogni { $count }.
    }
reason-passed-up-the-hand = Con { $better } la mano era tua, subito.
reason-overtook-partner = La presa era già vostra con { $card }: non serviva superare il compagno.
reason-let-the-trick-go = Hai lasciato passare { $card }, e potevi superare con { $better }.
reason-easy-to-beat = Dopo di te si giocava ancora, e superare { $better } era più difficile che superare { $played }.

## Briscola and chiamata

reason-gave-the-hand-away = I { $count } punti di quella presa ti sono costati la mano: con { $better } restava aperta.
reason-points-to-a-lost-trick = Con { $card } in tavola la presa era già persa: hai regalato { $count } punti, e { $better } non costava nulla.
reason-dearer-discard = Con { $card } in tavola la presa era già persa, e con { $better } regalavi meno punti.
reason-left-points-on-the-table = Con { $better } superavi { $card }, con { $count } punti in tavola.
reason-did-not-load = La presa era vostra con { $card }: era il momento di caricare con { $better }.
reason-did-not-cash = Con { $better } mettevi al sicuro i suoi { $count } punti.
reason-risked-points = Con { $played } hai messo { $count } punti alla portata di chi doveva ancora giocare.
reason-points-under-a-better-card = { $played } non superava { $card }: { $count } punti in una presa su cui non potevi contare.
reason-passed-up-a-sure-trick = Con { $better } la presa era al sicuro, con { $played } no.
reason-led-a-trump = Hai aperto di briscola a tavola vuota: con { $better } la tenevi per una presa con dei punti.
reason-trump-under-a-trump = La tua briscola non superava { $card }: con { $better } la tenevi in mano.
reason-trump-for-a-poor-trick = Hai speso una briscola per una presa quasi senza punti.
reason-trump-not-needed = Bastava { $better } per superare, e la briscola ti restava in mano.
reason-spent-a-high-trump = Con la briscola più bassa, { $better }, tenevi { $played } per dopo.
reason-took-the-lead-for-little = Hai fatto una presa quasi senza punti, e ti è toccato aprire la successiva.
reason-led-into-a-carico = { $card } era ancora in giro: aprendo in quel seme davi l'occasione di incassare il carico.
reason-missed-the-swap = Potevi scambiare una briscola più bassa con { $card }.
reason-missed-the-turned-card = Era l'ultima pescata: lasciando la presa con { $better }, pescavi { $card }.
reason-great-trump-for-little = { $played } era una briscola troppo alta per soli { $count } punti.
reason-left-partner-unguarded = La presa era vostra con { $card }, ma non al sicuro: con { $better } la proteggevi.
reason-did-not-load-ahead = Doveva ancora giocare qualcuno dei tuoi, che poteva prendere i { $count } punti di { $better }.
reason-passed-while-behind = Era l'ultima mano ed eri dietro: passando hai rinunciato ai punti doppi del chiamante.
reason-trump-could-be-beaten = Chi doveva ancora giocare poteva superare { $played }: con { $better } tenevi quella briscola.
reason-doubted-a-likely-friend = { $card } non era del chiamante, e due dei tre giocatori ancora incerti stavano con te.
reason-passed-a-good-hand = Il tuo seme migliore bastava per chiamare ancora.
reason-overbid = Nemmeno il tuo seme migliore reggeva quella chiamata.
reason-bid-more-than-needed = Hai chiamato più del necessario: per restare in testa all'asta bastava { $better }.
reason-called-own-card = Avevi tu { $card }: con quel seme hai chiamato in mano, contro quattro.
reason-named-a-weaker-suit = A { $better } avevi briscole più forti che a { $played }.

## Truco

reason-ran-from-a-sure-win = Hai lasciato una mano che non potevi perdere, qualunque carta avessero.
reason-ran-and-lost-the-match = Scappare regalava la partita: restando non avevi nulla da perdere.
reason-ran-with-a-good-card = Hai lasciato con { $card }, una carta con cui si poteva lottare.
reason-ran-despite-the-sign = Hai lasciato anche se il compagno ti aveva segnato una carta forte.
reason-ran-while-ahead = Hai lasciato con la prima presa già vinta: ne bastava un'altra, o una patta.
reason-ran-too-near-the-end = Scappando li hai portati a { $count }: troppo vicini alla fine per regalare punti.
reason-raise-was-free = Perdere questa mano era già perdere la partita: rilanciare non costava nulla.
reason-did-not-raise-a-sure-win = La mano non si poteva perdere: rilanciando potevi solo vincere di più.
reason-did-not-raise-a-good-card = Con { $card }, la mano meritava un rilancio.
reason-did-not-raise-while-ahead = Con la prima presa vinta, la mano meritava un rilancio.
reason-raise-gained-nothing = La mano valeva già abbastanza per vincere la partita: il rilancio aggiungeva solo rischio.
reason-stayed-in-a-lost-hand = Le tue carte non potevano vincere la mano, e scappare costava meno.
reason-scared-them-off = La mano era già tua, e rilanciare proprio allora li invitava a scappare con poco.
reason-staked-the-match = Erano a { $count }: quella puntata ha messo tutta la partita su una mano sola.
reason-bet-on-weak-cards = Hai giocato per { $count } senza avere in mano di meglio che { $card }.
reason-bet-from-behind = Hai giocato per { $count } con la prima presa persa: ti servivano tutte e due le altre.
reason-bet-against-a-better-card = Avevano { $card } in tavola, e in mano non avevi nulla per superare.
reason-gave-up-the-deciding-trick = Lasciare quella presa era lasciare la mano, e con { $better } potevi ancora lottare.
reason-held-back-after-a-tie = Dopo una patta decide la presa successiva: non c'era motivo di tenere { $better }.
reason-let-a-sure-win-slip = Con { $better } la mano era sicura; { $played } ha lasciato loro una speranza.
reason-wasted-on-a-lost-trick = { $played } non serviva contro { $card }: con { $better } tenevi la carta migliore.
reason-won-with-too-much = Bastava { $better } per superare { $card }, e { $played } restava per dopo.
reason-missed-the-tie = Con { $better } pareggiavi { $card }, invece di perdere.
reason-spent-too-soon = Giocando prima { $better }, { $played } restava per un'altra presa.

## Why a hint is a good move

merit-best-chances = Per quel che si vede, è la scelta con più probabilità.
merit-reaches-the-target = Porta i punti che vincono la mano.
merit-loads-the-trick = La presa è vostra con { $card }: carica.
merit-leaves-it-to-partner = La presa è vostra con { $card }: non serve superare.
merit-takes-points = Prende di sicuro, con { $count } punti.
merit-beats-the-table = Supera { $card }, la carta migliore in tavola.
merit-costs-nothing = È un liscio: non regala né punti né briscole.
merit-leads-a-trump = Solo una briscola più alta può prenderla.
merit-cheapest-to-give = È il meno che puoi dare senza spendere una briscola.
merit-gains-the-turned-card = Prendi { $card } in cambio di una briscola più bassa.
merit-draws-the-turned-card = È l'ultima pescata: lascia la presa e peschi { $card }.
merit-best-suit = È il seme che ti dà le briscole più forti.
merit-too-weak-to-bid = Nessun tuo seme regge la prossima chiamata.
merit-worth-a-bid = Il tuo seme migliore regge questa chiamata.
merit-all-luck = Nessuno vede le carte: una vale l'altra.
merit-cannot-win = Le tue carte non possono vincere questa mano.
merit-too-weak-to-stay = Non hai manilha, né 3, né 2, e lasciare ora costa solo { $count }.
merit-cannot-lose = Giocata bene, questa mano non si può perdere.
merit-nothing-to-lose = La posta attuale dà già loro la partita: non rischi nulla di più.
merit-holds-a-good-card = { $card } è una carta su cui puntare.
merit-partner-signed = Il compagno ti ha segnato una carta forte.
merit-ahead-in-the-hand = La prima presa è tua: ne basta un'altra, o una patta.
merit-bluff = È un bluff: non vedono le tue carte, e potrebbero scappare.
merit-wins-the-hand = Vince la mano subito.
merit-ties-the-trick = Pareggia { $card }.
merit-keeps-the-best = Tiene { $card } per un'altra presa.
merit-leads-the-best = La tua carta più forte fa pagare cara questa presa.
