truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-tricks = Prese: { $tricks }
truco-tie = patta
truco-manilha = manilha
truco-accepted = { $name } ha accettato il { $call }
truco-eleven = Mão de onze
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } chiama { $call }! Accetta e gioca per { $asked }, o scappa e cedi { $stake }.
truco-answer-other = 🔥 { $raiser } chiama { $call }! Risponde { $name }
truco-eleven-you = 👉 Mão de onze, e { $leader } è di mano. Gioca per 3, o lascia e cedi 1.
truco-eleven-other = ⏳ Mão de onze, e { $leader } è di mano. { $name } decide se giocare
truco-blind = Mão de ferro: nessuno vede le proprie carte. Scegline una.
truco-partner-cards = Quelle del compagno: { $cards }
truco-advice-accept = 🤫 { $name } accetterebbe.
truco-advice-run = 🤫 { $name } scapperebbe.
truco-advice-play = 🤫 { $name } giocherebbe.
truco-advice-fold = 🤫 { $name } lascerebbe.
truco-result-tricks =
    { $size ->
        [one] { $side } vince la mano: +{ $points }
       *[other] { $side } vincono la mano: +{ $points }
    }
truco-result-run = { $name } scappa: +{ $points } per { $side }
truco-result-fold = { $name } lascia: +{ $points } per { $side }
truco-result-tied = Tre patte: nessuno fa punti

truco-button-accept = ✅ Accetta
truco-button-run = 🏃 Scappa
truco-button-play = ✅ Gioca
truco-button-fold = 🏳️ Lascia
truco-button-cover = 🙈 Coperta
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-status-answer = Che cosa rispondi?
truco-status-eleven = Giochi o lasci?
truco-banner-run = { $name } scappa
truco-banner-fold = { $name } lascia
truco-banner-asks = { $name } chiede { $asked }
truco-banner-leads = { $name } è di mano
truco-banner-points =
    { $points ->
        [0] Nessun punto
        [one] +{ $points } punto
       *[other] +{ $points } punti
    }
