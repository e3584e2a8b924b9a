rules-which = ¿Las reglas de qué juego?
rules-page-cards = Cartas
rules-page-tricks = Bazas y pardas
rules-page-stakes = Cantar truco
rules-page-house = Reglas de la casa
rules-page-play = Cómo se juega
rules-page-signs = Señas
rules-page-auction = Subasta
rules-page-score = Puntuación
rules-page-tips = Consejos

rules-truco-cards =
    Es el truco de São Paulo, sin envido ni flor. Dos parejas, tres cartas cada uno. Gana la primera que llega a 12 puntos.

    De mayor a menor: 3, 2, A, K, J, Q, 7, 6, 5, 4. El palo no cuenta.

    Se descubre una carta, la vira. La que le sigue en fuerza es la manilha; después del 3 viene el 4. Las cuatro manilhas ganan a todo, en este orden: ♣️ ♥️ ♠️ ♦️. En tus cartas llevan una ★.
rules-truco-tricks =
    Juega cualquier carta. La más alta gana la baza y sale en la siguiente. Con dos bazas se gana la mano.

    Si las cartas más altas son iguales y de equipos distintos, la baza es parda y vuelve a salir quien salió. Las cartas iguales de dos compañeros no empardan: sale el primero de los dos.

    Primera parda: decide la siguiente baza que se gane.
    Segunda o tercera parda: gana quien hizo la primera.
    Las tres pardas: nadie suma.
rules-truco-stakes =
    La mano vale 1. En tu turno, antes de jugar, puedes subirla un escalón: Truco 3, Seis 6, Nueve 9, Doce 12.

    El siguiente rival responde por su equipo:
    Quiero: se sigue por el nuevo valor.
    No quiero: la mano termina, y quien cantó suma lo que valía antes.
    Subir: acepta y canta de una vez el escalón siguiente.

    Un equipo no puede subir dos veces seguidas. Si tu compañero es un bot respondes tú, y él te dice qué haría.
rules-truco-house =
    El anfitrión las activa antes de empezar.

    Mano de once: en el equipo que tiene 11, los compañeros se muestran las cartas y ven quién es mano; luego juegan por 3, o se van al mazo y ceden 1. Nadie puede cantar truco.

    Mano de hierro, con 11 iguales: la mano vale 1 y todos juegan a ciegas.

    Carta tapada: desde la segunda baza puedes tapar tu carta. Pierde con cualquier otra y queda en secreto.

    Dos jugadores: mano a mano, con las mismas reglas.
rules-truco-tips =
    Pelea la primera baza: decide todas las pardas.

    No mates la carta de tu compañero y, con una baza hecha, guarda la mejor para la tercera.

    Cuenta las manilhas y los 3 que ya salieron.

    Miente de vez en cuando, o nadie te dirá «quiero». Mira el marcador: si no querer te hace perder la partida, acepta.

rules-briscola-cards =
    Es la brisca italiana: dos jugadores, o cuatro por parejas.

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
rules-briscola-tips =
    Sal con un liscio y deja que los demás se arriesguen primero.

    Guarda los triunfos para sus carichi. Cobra los tuyos cuando juegues al final, o carga en la baza que ya es de tu compañero.

    Cuenta los triunfos y los carichi que ya salieron.

    Si la carta descubierta es buena, pierde la baza antes del último robo.

rules-chiamata-cards =
    Cinco jugadores, ocho cartas cada uno, sin mazo.

    De mayor a menor: { $order }.

    Puntos: { $points }. Las demás no valen nada, así que hay 120 en total.
rules-chiamata-auction =
    Por turnos, llama una carta o pasa. Quien pasa no vuelve a pujar. Cada carta llamada debe ser más baja que la anterior.

    La meta es 61. Cuando alguien ha llamado el 2, las pujas suben la meta, hasta 120. El último que queda es quien llama.

    Si pasan los cinco, la mano no cuenta, y en la siguiente el último debe llamar si nadie lo hizo. Con Puja obligada, es así en todas las manos.
rules-chiamata-play =
    Quien llama elige el palo de triunfo. Quien tiene la carta llamada de ese palo es el compañero secreto; quien llama su propia carta juega contra todos.

    Juega cualquier carta. Gana la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida.

    Cuando cae la carta llamada, el asiento del compañero se marca con una P. Hasta entonces solo puedes adivinar.
rules-chiamata-score =
    Si el bando que llamó llega a la meta: quien llamó +2, su compañero +1, cada rival −1. Sin compañero, quien llamó suma +4.

    Si no llega, y 60 a 60 no alcanza, todos los signos se invierten.

    Tras 5 o 10 manos gana el total más alto. Los totales iguales comparten la victoria.
rules-chiamata-tips =
    Puja con un palo largo que tenga { $asso } o { $tre }, y llama la mejor carta que te falte.

    Como compañero, carga en las bazas de quien llamó, pero no te descubras por unos pocos puntos.

    Como rival, fíjate en quién le regala puntos a quien llamó, y procura que este juegue entre los primeros.
