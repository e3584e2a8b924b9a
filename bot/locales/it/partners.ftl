button-advise-run = 🤫 Scappa
button-advise-play = 🤫 Gioca
button-advise-fold = 🤫 Lascia

advice-accept =
    { $who ->
        [you] Tu accetteresti.
       *[single] { $names } accetterebbe.
    }
advice-run =
    { $who ->
        [you] Tu scapperesti.
       *[single] { $names } scapperebbe.
    }
advice-raise =
    { $who ->
        [you] Tu rilanceresti.
       *[single] { $names } rilancerebbe.
    }
advice-play =
    { $who ->
        [you] Tu giocheresti.
       *[single] { $names } giocherebbe.
    }
advice-fold =
    { $who ->
        [you] Tu lasceresti.
       *[single] { $names } lascerebbe.
    }
whispered =
    { $who ->
        [you] Tu: { $phrase }
       *[single] { $names }: { $phrase }
    }

advice-too-late = La risposta è già stata data.
whisper-too-soon = I pulsanti erano appena comparsi, quindi non hai detto nulla. Premi di nuovo.
whisper-too-late = Adesso non si può dire.
whisper-away = Al tuo posto gioca un computer. Prima riprendilo.

phrase-truco-mine = Ci penso io
phrase-truco-yours = È tua
phrase-truco-call = Chiama { $call }
phrase-briscola-load = Carica!
phrase-briscola-duck = Vai liscio
phrase-briscola-take = Prendi tu
