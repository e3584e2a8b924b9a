says-raise =
    { $line ->
        [0] ¡A ver ahora!
        [1] ¿Hay miedo?
       *[2] ¡Atrévete!
    }
says-run =
    { $line ->
        [0] Quédatela
        [1] Hoy no
       *[2] La próxima es mía
    }
says-accept =
    { $line ->
        [0] ¡Quiero!
        [1] A verlas
       *[2] No me asustas
    }
says-hand =
    { $line ->
        [0] ¡Apunta ahí!
        [1] Muchas gracias
       *[2] ¡Baraja otra vez!
    }
says-haul =
    { $line ->
        [0] ¡Para mí!
        [1] Qué generosos
       *[2] ¡Vaya baza!
    }
button-shout = Gritar
says-higher =
    { $line ->
        [0] ¡Pues más!
        [1] ¡Subo!
       *[2] ¡Toma esa!
    }
says-cheer =
    { $line ->
        [0] ¡Vamos!
        [1] ¡Hoy se gana!
       *[2] ¡Allá va!
    }
says-dare =
    { $line ->
        [0] ¡Puro farol!
        [1] ¡Mucho ruido!
       *[2] ¡No te creo!
    }
says-groan =
    { $line ->
        [0] ¡Ay, duele!
        [1] ¡Pura suerte!
       *[2] Esto no acaba aquí
    }
