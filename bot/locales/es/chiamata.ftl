chiamata-progress = Mano { $number } de { $hands }
chiamata-auction = Subasta: { $bids }
chiamata-auction-opens = Empieza la subasta
chiamata-passed = paso
chiamata-bid-points = { $rank } a { $target }
chiamata-called = { $name } llamó { $card } ★ y necesita { $target }
chiamata-partner = Compañero (P): { $name }
chiamata-alone = { $name } tenía la carta llamada y juega contra todos.
chiamata-bid-you = 👉 Hablas tú
chiamata-bid-other = ⏳ Habla { $name }
chiamata-trump-you = 👉 Ganaste la subasta ({ $rank }). Elige el palo, que será el triunfo.
chiamata-trump-other = ⏳ { $name } ganó la subasta ({ $rank }) y elige el palo
chiamata-you-partner = 🤫 Tienes la carta llamada: el compañero secreto eres tú.
chiamata-you-alone = 🤫 Llamaste tu propia carta: juegas contra todos.
chiamata-result-made = Gana quien llamó, { $taken } de { $target }: { $caller } +2, su socio { $partner } +1, rivales −1
chiamata-result-short = Pierde quien llamó, { $taken } de { $target }: { $caller } −2, su socio { $partner } −1, rivales +1
chiamata-result-made-alone = Gana quien llamó, sin socio, { $taken } de { $target }: { $caller } +4, rivales −1
chiamata-result-short-alone = Pierde quien llamó, sin socio, { $taken } de { $target }: { $caller } −4, rivales +1
chiamata-result-void = Todos pasaron, así que la mano no cuenta
chiamata-button-pass = Paso

chiamata-status-bid = ¿Llamas o pasas?
chiamata-status-trump = Elige el triunfo
chiamata-seat-calls = llama { $bid }
chiamata-seat-alone = a solas
chiamata-seat-points = { $points } pts
chiamata-showcase-called = Carta llamada, meta { $target }
chiamata-headline-void = Pasan todos
chiamata-headline-made = Gana quien llamó
chiamata-headline-short = Pierde quien llamó
chiamata-headline-won = Ganas la mano: { $points }
chiamata-headline-lost = Pierdes la mano: { $points }
chiamata-why = { $names }: { $taken } de { $target }
chiamata-needs =
    { $made ->
        [1] llegó a { $target }
       *[0] meta { $target }
    }
chiamata-defenders = Rivales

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
rules-chiamata-pack =
    De una baraja de 52 cartas, quita los 8, los 9, los 10 y los comodines. Quedan 40.

    La J hace de Sota (2 puntos), la Q de Caballo (3) y la K de Rey (4). ♦️ son oros, ♥️ copas, ♠️ espadas y ♣️ bastos.
rules-chiamata-tips =
    Puja con un palo largo que tenga { $asso } o { $tre }, y llama la mejor carta que te falte.

    Como compañero, carga en las bazas de quien llamó, pero no te descubras por unos pocos puntos.

    Como rival, fíjate en quién le regala puntos a quien llamó, y procura que este juegue entre los primeros.

achievement-lone-caller = Uno contra todos
achievement-lone-caller-how = Chiamata: llama una carta tuya y gana la mano sin compañero.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: gana de compañero, guardando la carta llamada hasta la última baza.

stats-role =
    { $role ->
        [caller] Llamando
        [partner] De compañero
       *[defender] En defensa
    }: { $won ->
        [one] { $won } mano ganada
       *[other] { $won } manos ganadas
    } de { $played }
