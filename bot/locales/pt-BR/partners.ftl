button-advise-run = 🤫 Corre
button-advise-play = 🤫 Joga
button-advise-fold = 🤫 Corre

advice-accept =
    { $who ->
        [you] Você aceitaria.
       *[single] { $names } aceitaria.
    }
advice-run =
    { $who ->
        [you] Você correria.
       *[single] { $names } correria.
    }
advice-raise =
    { $who ->
        [you] Você aumentaria.
       *[single] { $names } aumentaria.
    }
advice-play =
    { $who ->
        [you] Você jogaria.
       *[single] { $names } jogaria.
    }
advice-fold =
    { $who ->
        [you] Você correria.
       *[single] { $names } correria.
    }
whispered =
    { $who ->
        [you] Você: { $phrase }
       *[single] { $names }: { $phrase }
    }

advice-too-late = Isso já foi respondido.
whisper-too-soon = Os botões tinham acabado de aparecer, então nada foi dito. Aperte de novo.
whisper-too-late = Agora não dá para dizer isso.
whisper-away = Um computador está jogando por você. Volte ao seu lugar primeiro.

phrase-truco-mine = Deixa comigo
phrase-truco-yours = É sua
phrase-truco-call = Pede { $call }
phrase-briscola-load = Carrega!
phrase-briscola-duck = Joga baixo
phrase-briscola-take = Faz você
