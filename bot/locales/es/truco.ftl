truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-manilhas = Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-why-tied = Tres empates
truco-why-tie = Empate, decide la { $trick }
truco-why-tricks =
    { $lost ->
        [0] En dos bazas seguidas
       *[1] En la tercera baza
    }
truco-why-run =
    { $who ->
        [you] No quisiste
       *[single] { $names } no quiso
    }
truco-why-fold =
    { $who ->
        [you] Te retiraste
       *[single] { $names } se retiró
    }
truco-why-zap = Cerrada con el zap
truco-tricks = Bazas: { $tricks }
truco-trick-number =
    { $number ->
        [1] primera
        [2] segunda
       *[3] tercera
    }
truco-trick-taken =
    { $who ->
        [you] Haces la { $trick }
       *[single] { $names } hace la { $trick }
    }
truco-trick-tied =
    { $next ->
        [2] ¡Empate! Decide la segunda
        [3] ¡Otro empate! Decide la tercera
       *[0] ¡Empate!
    }
truco-tie = parda
truco-accepted = { $name } quiso el { $call }
truco-hand-of-11 = Mano de once
truco-hand-of-10 = Mano de diez
truco-iron = Mano de hierro
truco-call-3 = Truco
truco-call-4 = Truco
truco-call-6 = Seis
truco-call-9 = Nueve
truco-call-10 = Diez
truco-call-12 = Doce
truco-shout = ¡{ $call }!
truco-answer-you = 🔥 ¡{ $raiser } canta { $call }! Si quieres vale { $asked }; si no, se llevan { $stake }.
truco-answer-other = 🔥 ¡{ $raiser } canta { $call }! Responde { $name }
truco-eleven-you = 👉 { $hand }, y sale { $leader }. Juega por { $asked }, o vete al mazo y cede { $stake }.
truco-eleven-other = ⏳ { $hand }, y sale { $leader }. { $name } decide si juega
truco-blind = Mano de hierro: nadie ve sus cartas.
truco-partner-cards = Cartas de tu compañero: { $cards }
truco-sign-zap = 😉 { $name } guiña un ojo: tiene el zap
truco-sign-copas = 🤨 { $name } levanta las cejas: tiene la copas
truco-sign-espadilha = 😗 { $name } abulta la mejilla: tiene la espadilha
truco-sign-pica_fumo = 😛 { $name } saca la lengua: tiene el pica-fumo
truco-sign-three = 🤷 { $name } levanta un hombro: tiene un 3
truco-sign-none = 😐 { $name } no hace señas
truco-points =
    { $points ->
        [1] 1 tanto
       *[other] { $points } tantos
    }

truco-button-accept = ✅ Quiero
truco-button-run = 🏃 No quiero
truco-button-play = ✅ Jugar
truco-button-fold = 🏳️ Al mazo
truco-button-cover = 🙈 Tapar
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-signed-zap = zap
truco-signed-copas = copas
truco-signed-espadilha = espadilha
truco-signed-pica_fumo = pica-fumo
truco-signed-three = un 3
truco-status-answer = ¿Quieres o no?
truco-status-eleven = ¿Juegas o no?
truco-stake = vale
truco-banner-asks =
    { $who ->
        [you] Subes a { $asked }
       *[single] { $names } sube a { $asked }
    }
truco-banner-leads = { $name } es mano
truco-banner-blind = Todos juegan a ciegas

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
rules-truco-regions =
    El paulista lleva mano de once, carta tapada y señas. El mineiro también, con estos cambios:

    No hay vira. Las manilhas son siempre 4♣️, 7♥️, A♠️ y 7♦️, en ese orden.
    La mano vale 2: Truco 4, Seis 6, Diez 10, Doce 12.
    Con 10 puntos llega la mano de diez: se juega por 4, o se va al mazo cediendo 2. Con 10 iguales, la mano de hierro vale 2.

    Manilha velha: esas cuatro manilhas, con los valores de siempre.

    Baraja limpia: solo Q, J, K, A, 2 y 3; si la vira es un 3, las manilhas son las damas. Las manilhas fijas se quedan en la baraja.
rules-truco-signs =
    Con las señas activadas, ves la seña de la mejor carta que le queda a tu compañero:

    😉 un guiño: el zap, la manilha más alta
    🤨 cejas arriba: la copas, la segunda
    😗 lengua en la mejilla: la espadilha, la tercera
    😛 punta de la lengua: el pica-fumo, la cuarta
    🤷 un hombro: un 3

    Las señas nunca mienten, y los rivales no las ven. En la mano de hierro no hay.

    En Hablar hay frases que solo oye tu compañero. Valen para su próxima carta, y un bot te hace caso, salvo que sea un error evidente. Si le toca a tu compañero responder a un canto, puedes querer o subir por los dos, o aconsejarle que no quiera.
rules-truco-pack =
    De una baraja de 52 cartas, quita los 8, los 9, los 10 y los comodines. Quedan 40.

    Recuerda que la J gana a la Q.

    Para la baraja limpia, quita también los 4, 5, 6 y 7. Con manilhas fijas, deja 4♣️, 7♥️ y 7♦️.
rules-truco-tips =
    Pelea la primera baza: decide todas las pardas.

    No mates la carta de tu compañero y, con una baza hecha, guarda la mejor para la tercera.

    Cuenta las manilhas y los 3 que ya salieron.

    Miente de vez en cuando, o nadie te dirá «quiero». Mira el marcador: si no querer te hace perder la partida, acepta.

achievement-zap = Zap
achievement-zap-how = Truco: gana la baza decisiva con la manilha de tréboles, con 6 o más en juego.
achievement-blefe = Blefe
achievement-blefe-how = Truco: haz que no quieran, sin tener manilha, 3 ni 2.
achievement-doze = Doze
achievement-doze-how = Truco: gana una mano que valga 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: gana una partida dejándolos a cero.
achievement-virada = Virada
achievement-virada-how = Truco: gana una partida remontando 8 puntos o más.

stats-raises =
    Trucos: { $made ->
        [one] { $made } cantado
       *[other] { $made } cantados
    }, { $accepted ->
        [one] { $accepted } querido
       *[other] { $accepted } queridos
    }, { $run ->
        [one] { $run } no querido
       *[other] { $run } no queridos
    }
truco-said-accept = ¡Quiero!
truco-said-run = No quiero
truco-said-play = Jugamos
truco-said-fold = No jugamos
truco-answer-either = 🔥 ¡{ $raiser } canta { $call }! Respondes tú o { $name }
truco-points-to =
    { $who ->
        [you] { $points } para ti
        [we] { $points } para nosotros
        [they] { $points } para ellos
       *[other] { $points } para { $names }
    }
