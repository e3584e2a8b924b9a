lesson-button = Enséñame
lesson-which = Una mano contra un bot fácil, con cada regla explicada cuando aparece. No cuenta para la clasificación. ¿Qué juego?
closed-taught = Esa fue tu mano guiada. ¿Vamos con una partida entera?

## Truco

lesson-truco-order = Juega cualquier carta: la más fuerte gana la baza. De mayor a menor: 3, 2, A, K, J, Q, 7, 6, 5, 4.
lesson-truco-manilhas = La vira es { $card }, así que el valor siguiente gana a todo. Son las manilhas ★, de mayor a menor: { $manilhas }
lesson-truco-tricks = Quien gana la baza sale en la siguiente. Dos bazas de tres ganan la mano.
lesson-truco-call = La mano empieza valiendo 1. En tu turno, ¡Truco! pide jugar por 3: con buenas cartas, o de farol.
lesson-truco-answer = Es una subida, y puede ser un farol. Acepta y juega por más, vete y pierde solo lo de antes, o vuelve a subir.
lesson-truco-raise-again = Se sube a 3, 6, 9 y 12. Solo quien aceptó la última subida puede pedir la siguiente.
lesson-truco-run = Irse termina la mano: quien subió anota lo que valía antes, sin enseñar las cartas.
lesson-truco-tie = Las cartas iguales empatan. Con un empate, gana la mano quien ganó, o gane, una baza primero.
lesson-truco-score = La partida sigue, mano tras mano, hasta 12 puntos. Lo habitual es jugar por parejas.

## Briscola and chiamata

lesson-taking = Juega cualquier carta. Gana el triunfo más alto o, si no hay, la carta más alta del palo de salida.
lesson-order = Dentro de un palo, de mayor a menor: { $order }.
lesson-carico = { $card } es un carico: esas cartas valen 10 u 11. Llévate los suyos, y juega los tuyos con la baza segura.
lesson-trumped = { $card } mató { $other }: cualquier triunfo gana a todas las cartas de otro palo.
lesson-off-suit = { $card } perdió contra { $other }: una carta de otro palo nunca gana, salvo que sea triunfo.
lesson-briscola-trump = La carta descubierta es { $card }: su palo es la briscola, el triunfo. Tus triunfos llevan una ★.
lesson-briscola-goal = Necesitas 61 de los 120 puntos de las cartas: { $points }. Las demás no valen nada.
lesson-briscola-draw = Tras cada baza los dos roban una carta. Quien la ganó roba primero, y sale.
lesson-briscola-last-draw = Llega el último robo: quien pierda esta baza se lleva la carta descubierta, { $card }.
lesson-briscola-no-stock = Se acabó el mazo. Las tres últimas bazas se juegan con las cartas de la mano.
lesson-briscola-score = Gana quien tiene 61 puntos o más, y 60 a 60 es empate. Ese es todo el juego.
lesson-chiamata-auction = Primero, una subasta. Quien la gana elige el triunfo, y quien tiene la carta llamada es su compañero secreto.
lesson-chiamata-bidding = Cada llamada debe ser más baja: { $order }. Llama solo con un palo largo y fuerte. Quien pasa no vuelve.
lesson-chiamata-target = No hay nada por debajo del 2: desde ahí se prometen más puntos que los 61 de siempre.
lesson-chiamata-caller = Ganaste la subasta. Elige tu mejor palo como triunfo; pero si la carta llamada es tuya, juegas sin compañero.
lesson-chiamata-partner = La carta llamada es { $card }, y su palo es triunfo ★. Quien la tiene juega con quien llamó, en secreto, contra el resto.
lesson-chiamata-points = El bando que llamó necesita 61 de los 120 puntos, o los que prometió: { $points }.
lesson-chiamata-load = Da puntos a la baza de un amigo, y ninguno a la de un rival. Fíjate en quién da puntos a quien llamó.
lesson-chiamata-revealed = Salió { $card }: ahora todos saben quién juega con quién.
lesson-chiamata-score = Si lo logra: quien llamó +2 (sin compañero, +4), el compañero +1, los demás −1. Si no, al revés. La partida es de 5 o 10 manos.
