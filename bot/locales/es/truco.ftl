truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-tricks = Bazas: { $tricks }
truco-tie = parda
truco-manilha = manilha
truco-accepted = { $name } quiso el { $call }
truco-eleven = Mano de once
truco-iron = Mano de hierro
truco-call-3 = Truco
truco-call-6 = Seis
truco-call-9 = Nueve
truco-call-12 = Doce
truco-shout = ¡{ $call }!
truco-answer-you = 🔥 ¡{ $raiser } canta { $call }! Si quieres, juegas por { $asked }; si no, cedes { $stake }.
truco-answer-other = 🔥 ¡{ $raiser } canta { $call }! Responde { $name }
truco-eleven-you = 👉 Mano de once, y sale { $leader }. Juega por 3, o vete al mazo y cede 1.
truco-eleven-other = ⏳ Mano de once, y sale { $leader }. { $name } decide si juega
truco-blind = Mano de hierro: nadie ve sus cartas. Elige una.
truco-partner-cards = Las de tu compañero: { $cards }
truco-advice-accept = 🤫 { $name } diría «quiero».
truco-advice-run = 🤫 { $name } diría «no quiero».
truco-advice-play = 🤫 { $name } jugaría.
truco-advice-fold = 🤫 { $name } se iría al mazo.
truco-result-tricks =
    { $size ->
        [one] { $side } gana la mano: +{ $points }
       *[other] { $side } ganan la mano: +{ $points }
    }
truco-result-run = { $name } no quiso: +{ $points } para { $side }
truco-result-fold = { $name } se fue al mazo: +{ $points } para { $side }
truco-result-tied = Tres pardas: nadie suma

truco-button-accept = ✅ Quiero
truco-button-run = 🏃 No quiero
truco-button-play = ✅ Jugar
truco-button-fold = 🏳️ Al mazo
truco-button-cover = 🙈 Tapar
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-status-answer = ¿Quieres o no?
truco-status-eleven = ¿Juegas o no?
truco-banner-run = { $name } no quiso
truco-banner-fold = { $name } se fue al mazo
truco-banner-asks = { $name } sube a { $asked }
truco-banner-leads = Sale { $name }
truco-banner-points =
    { $points ->
        [0] Sin puntos
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }
