counts-as =
    { $result ->
        [win] Vale come vittoria per { $names }
        [loss] Vale come sconfitta per { $names }
        [draw] Vale come patta per { $names }
       *[void] Fuori classifica per { $names }
    }
because-late =
    { $count ->
        [one] non c’era alla prima mano
       *[other] non c’erano alla prima mano
    }
because-decided = la partita era già decisa
because-early = la partita era appena iniziata
because-early-again = abbandonare alle prime carte è gratis solo una volta al giorno
because-gave-up =
    { $count ->
        [one] ha abbandonato
       *[other] hanno abbandonato
    }
because-removed = togliere un giocatore dal tavolo è come abbandonare
because-away =
    { $count ->
        [one] alla fine non era al tavolo
       *[other] alla fine non erano al tavolo
    }
because-side-gave-up = il compagno ha abbandonato
because-stopped = partita interrotta prima di essere decisa
because-helped = con un consiglio, o se gioca quasi sempre un bot, non si sale
because-newcomer = non si sale contro chi entra a partita iniziata
because-stand-in = un bot ha finito al posto dell’avversario e ha vinto
because-forfeit = gli avversari hanno abbandonato
because-as-it-stood =
    { $count ->
        [one] era indietro quando la partita si è interrotta
       *[other] erano indietro quando la partita si è interrotta
    }
host-end-free = Non hai ancora giocato, quindi stavolta non costa nulla. Rifarlo entro un giorno vale come sconfitta.
