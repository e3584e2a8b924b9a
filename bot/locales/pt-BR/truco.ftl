truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-tricks = Rodadas: { $tricks }
truco-tie = empate
truco-manilha = manilha
truco-accepted = { $name } aceitou o { $call }
truco-eleven = Mão de onze
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } pediu { $call }! Aceite e jogue valendo { $asked }, ou corra e dê { $stake }.
truco-answer-other = 🔥 { $raiser } pediu { $call }! { $name } responde
truco-eleven-you = 👉 Mão de onze, e { $leader } começa. Jogue valendo 3, ou corra e dê 1.
truco-eleven-other = ⏳ Mão de onze, e { $leader } começa. { $name } decide se joga ou corre
truco-blind = Mão de ferro: todos jogam no escuro. Escolha uma carta.
truco-partner-cards = As do parceiro: { $cards }
truco-advice-accept = 🤫 { $name } aceitaria.
truco-advice-run = 🤫 { $name } correria.
truco-advice-play = 🤫 { $name } jogaria.
truco-advice-fold = 🤫 { $name } correria.
truco-result-tricks =
    { $size ->
        [1] { $side } leva a mão: +{ $points }
       *[other] { $side } levam a mão: +{ $points }
    }
truco-result-run = { $name } correu: +{ $points } para { $side }
truco-result-fold = { $name } correu da mão de onze: +{ $points } para { $side }
truco-result-tied = Três empates: ninguém pontua

truco-button-accept = ✅ Aceitar
truco-button-run = 🏃 Correr
truco-button-play = ✅ Jogar
truco-button-fold = 🏳️ Correr
truco-button-cover = 🙈 Cobrir
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-status-answer = Aceita ou corre?
truco-status-eleven = Joga ou corre?
truco-banner-run = { $name } correu
truco-banner-fold = { $name } correu
truco-banner-asks = { $name } pede { $asked }
truco-banner-leads = { $name } começa
truco-banner-points =
    { $points ->
        [0] Nenhum ponto
        [one] +{ $points } ponto
       *[other] +{ $points } pontos
    }
