counts-as =
    { $result ->
        [win] Cuenta como victoria para { $names }
        [loss] Cuenta como derrota para { $names }
        [draw] Cuenta como empate para { $names }
       *[void] No puntúa para { $names }
    }
because-late =
    { $count ->
        [one] entró con la partida empezada
       *[other] entraron con la partida empezada
    }
because-decided = la partida ya estaba decidida
because-early = la partida apenas había empezado
because-early-again = abandonar con las primeras cartas solo es gratis una vez al día
because-gave-up =
    { $count ->
        [one] abandonó la partida
       *[other] abandonaron la partida
    }
because-removed = sacar a un jugador es abandonar la partida
because-away =
    { $count ->
        [one] no estaba en la mesa al final
       *[other] no estaban en la mesa al final
    }
because-side-gave-up = su compañero abandonó
because-stopped = se interrumpió sin estar decidida
because-helped = con una pista, o si un bot juega casi todo, no se suman puntos
because-newcomer = no se suman puntos contra quien entra a mitad de partida
because-stand-in = un bot terminó por el rival y ganó
because-forfeit = el rival abandonó
because-as-it-stood =
    { $count ->
        [one] iba por detrás cuando se interrumpió
       *[other] iban por detrás cuando se interrumpió
    }
host-end-free = Aún no has jugado, así que esta vez no cuesta nada. Repetirlo antes de un día cuenta como derrota.
