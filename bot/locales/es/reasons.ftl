## Why a move was a mistake

reason-better-chances =
    { $count ->
        [1] Con lo que podías ver, { $better } casi siempre gana la partida, y { $played } la pierde.
       *[other] Con lo que podías ver, { $better } gana más o menos una partida más de cada { $count }.
    }
reason-passed-up-the-hand = Con { $better } la mano era tuya ahí mismo.
reason-overtook-partner = La baza ya era de tu lado con { $card }: no hacía falta matarla.
reason-let-the-trick-go = Dejaste pasar { $card }, y podías matar con { $better }.
reason-easy-to-beat = Aún faltaba gente por jugar, y { $better } era más difícil de matar que { $played }.

## Briscola and chiamata

reason-gave-the-hand-away = Los { $count } puntos de esa baza te costaron la mano; con { $better } seguía abierta.
reason-points-to-a-lost-trick = Con { $card } en la mesa la baza ya estaba perdida: regalaste { $count } puntos, y { $better } no costaba nada.
reason-dearer-discard = Con { $card } en la mesa la baza ya estaba perdida, y con { $better } regalabas menos puntos.
reason-left-points-on-the-table = Con { $better } matabas { $card }, con { $count } puntos en la mesa.
reason-did-not-load = La baza era de tu lado con { $card }: era el momento de cargar con { $better }.
reason-did-not-cash = Con { $better } asegurabas sus { $count } puntos.
reason-risked-points = Con { $played } dejaste { $count } puntos al alcance de quien faltaba por jugar.
reason-points-under-a-better-card = { $played } no mataba { $card }, y puso { $count } puntos en una baza que no tenías segura.
reason-passed-up-a-sure-trick = Con { $better } la baza era segura para tu lado; con { $played }, no.
reason-led-a-trump = Saliste de triunfo con la mesa vacía; con { $better } lo guardabas para una baza con puntos.
reason-trump-under-a-trump = Tu triunfo no mataba { $card }; con { $better } lo guardabas.
reason-trump-for-a-poor-trick = Gastaste un triunfo en una baza casi sin puntos.
reason-trump-not-needed = { $better } también mataba, y el triunfo se quedaba en tu mano.
reason-spent-a-high-trump = Con el triunfo más bajo, { $better }, guardabas { $played } para después.
reason-took-the-lead-for-little = Ganaste una baza casi sin puntos, y te tocó salir en la siguiente.
reason-led-into-a-carico = { $card } aún no había salido, y salir de ese palo daba la ocasión de cobrar sus puntos.
reason-missed-the-swap = Podías cambiar un triunfo más bajo por { $card }.
reason-missed-the-turned-card = Era el último robo: perdiendo la baza con { $better }, robabas { $card }.
reason-great-trump-for-little = { $played } era demasiado triunfo para gastarlo por { $count } puntos.
reason-left-partner-unguarded = Aún podían matar { $card }, que era de tu lado, y { $better } protegía la baza.
reason-did-not-load-ahead = Faltaba alguien de tu lado, que podía llevarse los { $count } puntos de { $better }.
reason-passed-while-behind = Era la última mano e ibas detrás: al pasar renunciaste a los puntos dobles de quien llama.
reason-trump-could-be-beaten = Quien faltaba por jugar podía matar { $played }; con { $better } guardabas ese triunfo.
reason-doubted-a-likely-friend = { $card } no era de quien llamó, y dos de los tres jugadores aún en duda eran de tu lado.
reason-passed-a-good-hand = Tu mejor palo daba para seguir pujando.
reason-overbid = Ni tu mejor palo daba para esa puja.
reason-bid-more-than-needed = Fuiste más lejos de lo necesario: bastaba { $better } para ir delante en la subasta.
reason-called-own-card = Tenías tú { $card }: con ese palo te quedaste sin compañero contra cuatro.
reason-named-a-weaker-suit = Tus cartas de { $better } eran triunfos más fuertes que las de { $played }.

## Truco

reason-ran-from-a-sure-win = Te fuiste de una mano que no podías perder, tuvieran lo que tuvieran.
reason-ran-and-lost-the-match = Irte les daba la partida: no había nada que perder quedándote.
reason-ran-with-a-good-card = Te fuiste con { $card }, una carta con la que se podía pelear.
reason-ran-despite-the-sign = Te fuiste aunque tu compañero te había hecho seña de carta buena.
reason-ran-while-ahead = Te fuiste con la primera ganada: bastaba otra baza, o un empate.
reason-ran-too-near-the-end = Al irte llegaron a { $count }: demasiado cerca del final para regalar puntos.
reason-raise-was-free = Perder esa mano ya era perder la partida: subir no arriesgaba nada.
reason-did-not-raise-a-sure-win = La mano no se podía perder: subir solo podía darte más.
reason-did-not-raise-a-good-card = Con { $card }, la mano merecía valer más.
reason-did-not-raise-while-ahead = Con la primera ganada, la mano merecía valer más.
reason-raise-gained-nothing = Lo que ya valía la mano te daba la partida: subir solo añadía riesgo.
reason-stayed-in-a-lost-hand = Tus cartas no podían ganar la mano, e irte salía más barato.
reason-scared-them-off = La mano ya era tuya, y subir justo entonces los invitaba a irse barato.
reason-staked-the-match = Tenían { $count }: esa apuesta puso toda la partida en una sola mano.
reason-bet-on-weak-cards = Jugaste por { $count } sin nada mejor en la mano que { $card }.
reason-bet-from-behind = Jugaste por { $count } con la primera perdida: necesitabas las otras dos.
reason-bet-against-a-better-card = Tenían { $card } en la mesa, y nada en tu mano lo mataba.
reason-gave-up-the-deciding-trick = Entregar esa baza era entregar la mano, y con { $better } podías pelearla.
reason-held-back-after-a-tie = Tras un empate decide la baza siguiente: no había para qué guardar { $better }.
reason-let-a-sure-win-slip = Con { $better } la mano estaba asegurada; { $played } les dio una oportunidad.
reason-wasted-on-a-lost-trick = { $played } no hacía nada contra { $card }; con { $better } guardabas la carta mejor.
reason-won-with-too-much = Bastaba { $better } para matar { $card }, y { $played } quedaba para después.
reason-missed-the-tie = Con { $better } empatabas con { $card }, en vez de perder.
reason-spent-too-soon = Jugando antes { $better }, { $played } quedaba para otra baza.

## Why a hint is a good move

merit-best-chances = Por lo que se ve, es lo que tiene más posibilidades.
merit-reaches-the-target = Da a tu lado los puntos que ganan la mano.
merit-loads-the-trick = La baza es de tu lado con { $card }: carga.
merit-leaves-it-to-partner = La baza es de tu lado con { $card }: no hace falta matar.
merit-takes-points = Gana la baza seguro, con { $count } puntos.
merit-beats-the-table = Mata { $card }, la mejor carta de la mesa.
merit-costs-nothing = No regala puntos ni triunfos.
merit-leads-a-trump = Solo un triunfo más alto puede matarla.
merit-cheapest-to-give = Es lo menos que puedes dar sin gastar un triunfo.
merit-gains-the-turned-card = Te llevas { $card } a cambio de un triunfo más bajo.
merit-draws-the-turned-card = Es el último robo: pierde la baza y robas { $card }.
merit-best-suit = Es el palo que te da los mejores triunfos.
merit-too-weak-to-bid = Ningún palo tuyo da para la siguiente puja.
merit-worth-a-bid = Tu mejor palo da para esa puja.
merit-all-luck = Nadie ve las cartas: da igual cuál.
merit-cannot-win = Tus cartas no pueden ganar esta mano.
merit-too-weak-to-stay = No tienes manilha, 3 ni 2, e irte ahora cuesta solo { $count }.
merit-cannot-lose = Bien jugada, esta mano no se puede perder.
merit-nothing-to-lose = Lo que ya vale la mano les da la partida: no arriesgas nada más.
merit-holds-a-good-card = { $card } es carta para apostar.
merit-partner-signed = Tu compañero te hizo seña de carta buena.
merit-ahead-in-the-hand = La primera es tuya: basta otra baza, o un empate.
merit-bluff = Es un farol: no ven tus cartas, y pueden irse.
merit-wins-the-hand = Gana la mano ya.
merit-ties-the-trick = Empata con { $card }.
merit-keeps-the-best = Guarda { $card } para otra baza.
merit-leads-the-best = Tu carta más fuerte les hace pagar cara esta baza.
