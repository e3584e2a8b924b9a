button-review = 🔍 Análise
button-review-number = 🔍 Análise { $number }
review-title = 🔍 Análise: { $table }
review-go-private = { $name }, sua análise está na nossa conversa privada.
review-working = ⏳ Analisando a partida. Já, já aparece aqui.
review-failed = Não consegui terminar a análise.
review-button-retry = 🔁 Tentar de novo

review-in-play = Essa partida ainda está rolando. A análise mostra todas as cartas, então só sai no fim.
review-not-yours = Só quem jogou uma partida pode ver a análise. As suas estão em /history.
review-busy = Tem muita análise na fila. Tente de novo daqui a um minuto.
review-too-many = Foram muitas análises seguidas. A próxima sai daqui a { $minutes } min.

review-place = Mão { $hand }, rodada { $trick }
review-place-trick = Rodada { $trick }
review-place-opening = Mão { $hand }, antes da primeira carta
review-chart-title = Sua chance de ganhar
review-chart-subtitle = Vista com as cartas de todos abertas
review-chart-hands = Mão
review-chart-tricks = Rodada

review-no-mistakes = 👏 Nenhum erro: pelo que dava para ver, nenhuma jogada sua foi claramente errada.
review-button-hands = 🃏 Abrir as cartas

review-question = Você escolheu { $played }. Consegue achar coisa melhor?
review-button-answer = 💡 Ver a resposta
review-button-face-up = 🃏 Abrir as cartas
review-tried-best = ✅ { $tried }, isso mesmo!
review-tried-sound = ✅ { $tried } dá quase no mesmo que a melhor jogada.

review-column-played = Jogou
review-column-held = Na mão
review-button-hand = Mão { $hand }
review-button-next-hand = Próxima mão ⏭

review-turned = { $place }: foi aqui que a partida se decidiu.
review-mattered-most = { $place }: foi o que mais pesou.
review-bluff-worked =
    { $who ->
        [you] 🎭 Você trucou sem nada melhor que { $card }: blefe, e colou.
       *[single] 🎭 { $names } trucou sem nada melhor que { $card }: blefe, e colou.
    }
review-bluff-failed =
    { $who ->
        [you] 🎭 Você trucou sem nada melhor que { $card }: blefe, e ninguém correu.
       *[single] 🎭 { $names } trucou sem nada melhor que { $card }: blefe, e ninguém correu.
    }
review-luck-great = 🍀 Veio carta boa demais para você.
review-luck-good = 🍀 As cartas ajudaram um pouco.
review-luck-even = ⚖️ A sorte ficou bem dividida: valeu o jogo.
review-luck-bad = 🌧 As cartas não ajudaram muito.
review-luck-awful = 🌧 Você deu muito azar com as cartas.
review-luck-overcome = 💪 As cartas não ajudaram, e você ganhou assim mesmo.
review-luck-wasted = 🍀 As cartas estavam do seu lado: dava para ganhar essa.
review-lessons = Para a próxima
review-more-mistakes =
    { $count ->
        [1] Tem mais uma com 💡 nas cartas abertas.
       *[other] Tem mais { $count } com 💡 nas cartas abertas.
    }
review-button-lesson = Lição { $rank }
review-lesson = Lição { $rank }
review-tried-bad = ❌ { $tried } também não resolve.
review-better = Você escolheu { $played }. Melhor: { $better }
review-button-chart = 📈 Altos e baixos
review-chart-won = Vitória
review-chart-lost = Derrota
review-chart-legend = Quanto mais alta a linha, mais perto você estava de ganhar.
review-chart-marks = Os números são as suas lições.
review-column-dealt = Recebeu
