button-advise-run = 🤫 No quieras
button-advise-play = 🤫 Juega
button-advise-fold = 🤫 Al mazo

advice-accept =
    { $who ->
        [you] Tú dirías «quiero».
       *[single] { $names } diría «quiero».
    }
advice-run =
    { $who ->
        [you] Tú dirías «no quiero».
       *[single] { $names } diría «no quiero».
    }
advice-raise =
    { $who ->
        [you] Tú subirías.
       *[single] { $names } subiría.
    }
advice-play =
    { $who ->
        [you] Tú jugarías.
       *[single] { $names } jugaría.
    }
advice-fold =
    { $who ->
        [you] Tú te irías al mazo.
       *[single] { $names } se iría al mazo.
    }
whispered =
    { $who ->
        [you] Tú: { $phrase }
       *[single] { $names }: { $phrase }
    }

advice-too-late = Eso ya se respondió.
whisper-too-soon = Los botones acababan de aparecer, así que no dijiste nada. Pulsa otra vez.
whisper-too-late = Ahora no se puede decir eso.
whisper-away = Un bot está jugando por ti. Recupera primero tu asiento.

phrase-truco-mine = Déjamela a mí
phrase-truco-yours = Es tuya
phrase-truco-call = Canta { $call }
phrase-briscola-load = ¡Carga!
phrase-briscola-duck = Tira bajo
phrase-briscola-take = Mata tú
