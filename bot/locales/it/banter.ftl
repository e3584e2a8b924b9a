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
button-shout = Grida
says-higher =
    { $line ->
        [0] Si sale!
        [1] Ancora di più!
       *[2] E io rilancio!
    }
says-cheer =
    { $line ->
        [0] Forza!
        [1] Dai che si vince!
       *[2] Ora viene il bello
    }
says-dare =
    { $line ->
        [0] Tutto fumo!
        [1] È un bluff!
       *[2] Solo chiacchiere!
    }
says-groan =
    { $line ->
        [0] Mannaggia!
        [1] Che fortuna!
       *[2] Non finisce qui
    }
