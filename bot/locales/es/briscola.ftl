briscola-versus = { $first } contra { $second }
briscola-points = Puntos: { $points }
briscola-hands-won = Al mejor de { $best_of }: { $score }
briscola-turned =
    Triunfo ★ { $card } · { $left ->
        [one] queda { $left } carta
       *[other] quedan { $left } cartas
    }
briscola-stock-gone = Triunfo ★ { $suit } · no quedan cartas
briscola-drawn-by = { $name } robó { $card }
briscola-may-swap = 🔄 Puedes cambiar { $gave } por { $took }
briscola-swapped = 🔄 { $name } cambió { $gave } por { $took }
briscola-partner-holds = 👀 { $name } tiene { $cards }
briscola-signs = { $name } hace señas: { $signs }
briscola-no-signs = { $name } no tiene señas que hacer.
briscola-sign-asso = 😐 { $rank } de triunfo
briscola-sign-tre = 😏 { $rank } de triunfo
briscola-sign-re = 🙄 { $rank } de triunfo
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Ocultar señas
briscola-button-show-signs = Mostrar señas
briscola-button-swap = 🔄 Cambiar

briscola-showcase = Triunfo: { $suit }
briscola-showcase-gone = Sin mazo
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [one] { $hands } mano
       *[other] { $hands } manos
    }
briscola-trick-taken =
    { $who ->
        [you] Baza tuya
       *[single] Baza de { $names }
    }
briscola-trick-taken-for =
    { $who ->
        [you] Te llevas { $points }
       *[single] { $names } se lleva { $points }
    }
briscola-trick-points =
    { $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }

rules-briscola-cards =
    Es la brisca italiana: dos o tres jugadores, o cuatro o seis en dos equipos.

    De mayor a menor: { $order }.

    Puntos: { $points }. Las demás no valen nada, así que hay 120 en total.

    Las cartas de 11 y de 10 puntos son los carichi (cada una, un carico). Una carta sin puntos es un liscio.
rules-briscola-play =
    Cada uno recibe tres cartas. La siguiente se descubre: su palo es la briscola, el triunfo, marcado con ★ en tus cartas.

    Juega cualquier carta; no hay obligación de seguir el palo. Gana la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida. Quien gana roba primero y sale. La carta descubierta es la última que se roba.

    Con 61 puntos se gana la mano. 60 a 60 es empate: termina la partida a una mano, y al mejor de 3 o de 5 no cuenta para nadie.
rules-briscola-signs =
    Por parejas, junto a tus cartas ves las señas que tu compañero te haría en una mesa de verdad:

    😐 labios apretados: { $asso } de triunfo
    😏 boca torcida: { $tre } de triunfo
    🙄 ojos arriba: { $re } de triunfo
    🐡 mejillas infladas: un carico de otro palo
    🤷 liscio: ninguna carta con puntos

    Los bots leen las señas de su compañero, y nada más.

    En Hablar hay frases que solo oye tu compañero. Valen para su próxima carta, y un bot te hace caso, salvo que sea un error evidente.
rules-briscola-house =
    Entre tres cada uno va por su cuenta, y se quita un 2. Gana la mano quien más puntos hace; si los dos primeros empatan, nadie.

    Entre seis se juega tres contra tres, sentados alternos, y se quitan todos los 2.

    El anfitrión activa estas antes de empezar:

    Ver las últimas: robada la carta descubierta, los compañeros se enseñan las cartas.

    Cambio: en tu turno, si ya has ganado tú una baza, cambia el 7 de triunfo por la carta descubierta si vale puntos, o el 2 de triunfo si no. Todos ven las dos cartas, y sigues jugando tú.
rules-briscola-pack =
    De una baraja de 52 cartas, quita los 8, los 9, los 10 y los comodines. Quedan 40.

    La J hace de Sota (2 puntos), la Q de Caballo (3) y la K de Rey (4). ♦️ son oros, ♥️ copas, ♠️ espadas y ♣️ bastos.

    Para tres, quita también el 2 de corazones. Para seis, los cuatro 2.
rules-briscola-tips =
    Sal con un liscio y deja que los demás se arriesguen primero.

    Guarda los triunfos para sus carichi. Cobra los tuyos cuando juegues al final, o carga en la baza que ya es de tu compañero.

    Cuenta los triunfos y los carichi que ya salieron.

    Si la carta descubierta es buena, pierde la baza antes del último robo.

achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola o chiamata: gana una partida solo contra bots de nivel Difícil.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola o chiamata: llévate los 120 puntos.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola o chiamata: gana una mano 61 a 59.

stats-mean-points = Media de puntos por mano: { $points }
stats-mean-points-three = Media de puntos entre tres: { $points }
