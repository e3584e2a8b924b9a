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

review-percent = { $figure }%
review-place = Mão { $hand }, rodada { $trick }
review-place-trick = Rodada { $trick }
review-place-opening = Mão { $hand }, antes da primeira carta
review-chart-title = Sua chance de ganhar
review-chart-subtitle = Vista com as cartas de todos abertas
review-chart-hands = Mão
review-chart-tricks = Rodada

review-cause-luck-good = A sorte pesou mais que o jogo, e estava do seu lado.
review-cause-luck-bad = A sorte pesou mais que o jogo, e você deu azar.
review-cause-play-good = O jogo pesou mais que a sorte, e a seu favor.
review-cause-play-bad = O jogo pesou mais que a sorte, e contra você.
review-cause-neither = Nem a sorte nem o jogo desequilibraram a partida.
review-luck-and-play = Sua chance começou em { $start }. Somando a partida toda, em pontos percentuais: as cartas { $luck }, as jogadas de todo mundo { $play }.
review-no-mistakes = 👏 Nenhum erro: pelo que dava para ver, nenhuma jogada sua foi claramente errada.
review-mistakes =
    { $count ->
        [1] Um erro, e quanto custou da sua chance:
       *[other] { $count } erros, e quanto cada um custou da sua chance:
    }
review-worst-mistakes = Os três piores dos seus { $count } erros, e quanto cada um custou da sua chance:
review-button-mistake = Erro { $rank }
review-button-hands = 🃏 Abrir as cartas

review-mistake = Erro { $rank }
review-question = Você escolheu { $played }. Consegue achar coisa melhor?
review-button-answer = 💡 Ver a resposta
review-button-face-up = 🃏 Abrir as cartas
review-tried-best = ✅ { $tried }, isso mesmo!
review-tried-sound = ✅ { $tried } dá quase no mesmo que a melhor jogada.
review-tried-bad = ❌ { $tried } deixaria você com { $chance }.
review-better = O melhor era { $better }, com { $chance } de chance de ganhar.
review-played = Você escolheu { $played }, com { $chance }: custou { $cost }.
review-exact = Conta exata, se ninguém errar dali em diante.
review-estimated = Estimativa com base no que dava para ver.

review-column-played = Jogou
review-column-held = Na mão
review-button-hand = Mão { $hand }
review-button-next-hand = Próxima mão ⏭
