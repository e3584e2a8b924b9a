# The plural rules count 0 as "one", but players say "0 vitórias": hence [1].

command-leaderboard = Quem manda no ranking, da turma e geral
argument-leaderboard = Qual jogo
command-stats = Suas estatísticas, ou as de outro jogador
argument-stats = O nome ou o @usuário de um jogador
command-achievements = As conquistas que você tem e as que faltam
command-history = Suas últimas partidas, para analisar ou exportar
command-forgetme = Apagar seu nome e seus resultados

former-player = Ex-jogador
hidden-player = um jogador oculto
not-rated = não valeu ranking
page-of = página { $page } de { $pages }
provisional-note =
    { "*" } Provisório: menos de { $matches ->
        [1] { $matches } partida
       *[other] { $matches } partidas
    }.
button-first-page = ⏮ Topo
button-previous-page = ◀ Anterior
button-next-page = Próxima ▶

ratings-line = 📈 Pontos no ranking: { $ratings }
ratings-provisional = 📈 Pontos no ranking (provisório): { $ratings }
rating-first = { $name } começa com { $rating }
history-first-rating = pontuação inicial: { $rating }
ratings-capped = Contra o nível Fácil só se chega a { $rating } pts.

leaderboard-title =
    🏅 Ranking { $scope ->
        [chat] da turma
       *[all] geral
    }: { $period }
period-ever = desde sempre
period-month = este mês
period-last = mês passado
period-season = temporada { $number }
period-closed = temporada { $number }, encerrada em { $day }
leaderboard-of-people = Só partidas sem bots na mesa
leaderboard-of-pairs = Duplas fixas, cada uma com a sua pontuação
leaderboard-pair = { $first } e { $second }
leaderboard-empty = Nenhuma partida valeu para este ranking.
leaderboard-row =
    { $place } { $name } · { $rating } · { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    } em { $matches }
leaderboard-you-are-hidden = Você está oculto no ranking geral. Para aparecer, use /settings.
button-my-place = Minha posição
button-leaderboard-chat = Da turma
button-leaderboard-all = Geral
button-leaderboard-month = Este mês
button-leaderboard-ever = Desde sempre
button-leaderboard-last = Mês passado
button-leaderboard-this-season = Esta temporada
button-leaderboard-season = Temporada { $number }
button-leaderboard-everyone = Todas as partidas
button-leaderboard-people = Sem bots
button-leaderboard-pairs = Duplas

stats-title = 📊 { $name }: { $game }
stats-none = { $name } ainda não tem partida valendo ranking. Abra uma mesa com /truco ou /briscola.
stats-unknown = Não conheço ninguém com esse nome que tenha partida valendo ranking. Escreva como aparece no ranking, ou use o @usuário.
stats-hidden = As estatísticas desse jogador não aparecem aqui.
stats-which = Há mais de um jogador com esse nome. Qual deles?
stats-rating = { $rating } pts
stats-provisional = provisório
stats-rank = { $rank }º de { $people } no ranking geral
stats-matches =
    { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
stats-wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
stats-draws =
    { $count ->
        [1] { $count } empate
       *[other] { $count } empates
    }
stats-losses =
    { $count ->
        [1] { $count } derrota
       *[other] { $count } derrotas
    }
stats-streaks = Vitórias seguidas: { $now } (recorde: { $best })
stats-head-to-head = ⚔️ Confronto direto: { $asker } { $won } × { $lost } { $name }
stats-together = 🤝 Em dupla com { $asker }: ganharam { $won } de { $played }
stats-against =
    { $opponents ->
        [easy] Contra o Fácil
        [normal] Contra o Normal
        [hard] Contra o Difícil
       *[people] Contra pessoas
    }: ganhou { $won } de { $played }
stats-partner = Melhor parceiro: { $name }, ganharam { $won } de { $played }
stats-partner-by-hands =
    Melhor parceiro: { $name }, ganharam { $won } de { $played ->
        [1] { $played } mão
       *[other] { $played } mãos
    }
chart-span =
    { $count ->
        [1] Pontuação em { $count } partida
       *[other] Pontuação em { $count } partidas
    }

history-title = 🗂 Suas partidas
history-empty = Você ainda não terminou nenhuma partida. Abra uma mesa com /truco ou /briscola.
history-go-private = { $name }, suas partidas estão na nossa conversa privada.
history-outcome =
    { $outcome ->
        [win] ✅ Vitória
        [draw] ➖ Empate
        [loss] ❌ Derrota
        [left] ❌ Abandono
       *[void] ⏹ Interrompida
    }
history-place = { $place }º lugar de { $players }
history-total = total { $total }
history-with = com { $names }
history-against = contra { $names }
history-computers =
    { $count ->
        [1] 🤖 { $level }
       *[other] { $count } × 🤖 { $level }
    }
history-level =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[normal] Normal
    }
button-export = Exportar { $number }
export-caption = 📄 { $game }, partida { $code }: todas as cartas e todas as jogadas.
export-in-play = Essa partida ainda está rolando. O arquivo mostra todas as cartas, então só sai no fim.
export-not-yours = Só quem jogou uma partida pode exportá-la. As suas estão em /history.

forget-title = Apagar tudo sobre você?
forget-what = Serão apagados seu nome, o id da sua conta, configurações, pontuação, estatísticas, conquistas e histórico. Não dá para desfazer.
forget-others = Os outros ficam com as partidas que jogaram com você, onde você aparece como “{ former-player }”. As mensagens já enviadas continuam nos chats.
forget-tables =
    { $count ->
        [1] Você também sai da mesa em que está.
       *[other] Você também sai das { $count } mesas em que está.
    }
forget-go-private = { $name }, confirme na nossa conversa privada.
forget-done = Pronto: apaguei seus dados. No próximo comando ou botão você começa do zero.
forget-kept = Nada foi apagado.
forget-outdated = Essa pergunta expirou, então nada foi apagado. Mande /forgetme de novo.
button-forget-yes = Sim, apagar tudo
button-forget-no = Não, manter tudo
