button-advise-run = 🤫 I'd run
button-advise-play = 🤫 I'd play
button-advise-fold = 🤫 I'd fold

advice-accept =
    { $who ->
        [you] You would accept.
       *[single] { $names } would accept.
    }
advice-run =
    { $who ->
        [you] You would run.
       *[single] { $names } would run.
    }
advice-raise =
    { $who ->
        [you] You would raise.
       *[single] { $names } would raise.
    }
advice-play =
    { $who ->
        [you] You would play.
       *[single] { $names } would play.
    }
advice-fold =
    { $who ->
        [you] You would fold.
       *[single] { $names } would fold.
    }
whispered =
    { $who ->
        [you] You: { $phrase }
       *[single] { $names }: { $phrase }
    }

advice-too-late = That question has been settled.
whisper-too-soon = Those buttons had only just appeared, so nothing was said. Press again.
whisper-too-late = That cannot be said just now.
whisper-away = A computer is playing for you. Take your seat back first.

phrase-truco-mine = Leave it to me
phrase-truco-yours = It's yours
phrase-truco-call = Call { $call }
phrase-briscola-load = Load it!
phrase-briscola-duck = Go low
phrase-briscola-take = You take it
