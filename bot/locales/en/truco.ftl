truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-worth = Worth { $stake }
truco-tricks = Tricks: { $tricks }
truco-tie = tie
truco-manilha = manilha
truco-accepted = { $name } accepted { $call }
truco-eleven = Mão de onze
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } calls { $call }! Accept to play for { $asked }, or run and give up { $stake }.
truco-answer-other = 🔥 { $raiser } calls { $call }! { $name } to answer
truco-eleven-you = 👉 Mão de onze, and { $leader } leads. Play for 3, or fold and give up 1.
truco-eleven-other = ⏳ Mão de onze, and { $leader } leads. { $name } to play or fold
truco-blind = Mão de ferro: nobody sees their cards. Pick one.
truco-partner-cards = Your partner's: { $cards }
truco-advice-accept = 🤫 { $name } would accept.
truco-advice-run = 🤫 { $name } would run.
truco-advice-play = 🤫 { $name } would play.
truco-advice-fold = 🤫 { $name } would fold.
truco-result-tricks =
    { $size ->
        [one] { $side } takes the hand: +{ $points }
       *[other] { $side } take the hand: +{ $points }
    }
truco-result-run = { $name } ran: +{ $points } for { $side }
truco-result-fold = { $name } folded: +{ $points } for { $side }
truco-result-tied = Three ties: nobody scores

truco-button-accept = ✅ Accept
truco-button-run = 🏃 Run
truco-button-play = ✅ Play
truco-button-fold = 🏳️ Fold
truco-button-cover = 🙈 Face down
truco-button-down = 🙈 { $card }
truco-button-pick = Card { $place }

## Words inside pictures

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-status-answer = Your answer?
truco-status-eleven = Play or fold?
truco-banner-run = { $name } ran
truco-banner-fold = { $name } folded
truco-banner-asks = { $name } asks for { $asked }
truco-banner-leads = { $name } leads
truco-banner-points =
    { $points ->
        [0] No points
        [one] +{ $points } point
       *[other] +{ $points } points
    }
