says-raise =
    { $line ->
        [0] Vediamo un po'!
        [1] Paura, eh?
       *[2] E adesso?
    }
says-run =
    { $line ->
        [0] Tienitela
        [1] Non stavolta
       *[2] La prossima è mia
    }
says-accept =
    { $line ->
        [0] Ci sto!
        [1] Fammi vedere
       *[2] Non mi spaventi
    }
says-hand =
    { $line ->
        [0] Segna, segna
        [1] Grazie tante
       *[2] Rimescola!
    }
says-haul =
    { $line ->
        [0] Venite qua!
        [1] Troppo gentili
       *[2] Che bella presa!
    }
