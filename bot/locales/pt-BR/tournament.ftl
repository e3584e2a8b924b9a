command-tournament = Abrir um torneio, para até 64 pessoas
argument-tournament = Qual jogo
tournament-opened = O torneio { $code } está aberto.
tournament-usual-game = truco

tournament-name = Torneio de { $game }
tournament-entered = Inscritos: { $people }
tournament-partners-drawn = Quem não tiver dupla ganha uma no sorteio.
tournament-started-by = { $name } toca em Começar.
tournament-starts-at = 🕘 Começa { $day }, às { $time } ({ $city }).
tournament-starts-soon = ⏰ Falta pouco: começa às { $time }.
tournament-start-missed = Não deu para começar na hora marcada. Começa quando { $name } tocar em Começar.
tournament-link = 🌐 Sem conta: { $link } (partida com convidado não vale ranking)
tournament-how = Aí eu chamo no privado para cada partida, com { $grace } de tolerância.
tournament-round = Rodada { $round } de { $rounds }
tournament-last-2 = Final
tournament-last-4 = Semifinal
tournament-last-8 = Quartas de final
tournament-last-16 = Oitavas de final
tournament-third-place = Terceiro lugar
tournament-standings = Classificação
tournament-column-points = Pts
tournament-column-opponents = Advers.
tournament-column-beaten = Vencidos
tournament-column-made = Feitos
tournament-tie-break-swiss = Desempate: pontos dos adversários enfrentados, confronto direto, pontos feitos na mesa e, por fim, o sorteio.
tournament-tie-break-league = Desempate: confronto direto, pontos feitos na mesa e, por fim, o sorteio.
tournament-ahead-opponents = na frente pelos pontos dos adversários, { $score }
tournament-ahead-meeting = na frente pelo confronto direto
tournament-ahead-made = na frente pelos pontos feitos, { $score }
tournament-ahead-draw = na frente pelo sorteio
tournament-tie-missed = { $meeting }: chegou depois, conta como derrota
tournament-tie-break-first = Desempate: pontos dos adversários enfrentados, depois dos vencidos, depois o sorteio.
tournament-dropped = fora
tournament-more = … e mais { $more }
tournament-tie-bye = { $winner }: de folga
tournament-tie-no-show = { $winner }: W.O. (ausência de { $loser })
tournament-tie-withdrawal = { $winner }: W.O. (desistência de { $loser })
tournament-tie-award = { $winner }: vitória dada pela organização contra { $loser }
tournament-tie-lot = { $winner }: no sorteio contra { $loser }
tournament-tie-nobody = { $meeting }: não teve jogo
tournament-calling = ⏳ Esperando os jogadores: toque em Meu jogo em até { $grace }.
tournament-call-in-chat = é hora do jogo, e não consigo chamar no privado. Toque em Meu jogo em até { $grace }.
tournament-watch-how = Toque em 👁 para assistir a uma mesa.
tournament-champion =
    { $size ->
        [1] 🏆 É campeão! O título é de { $names }!
       *[other] 🏆 Campeões: { $names }!
    }
tournament-no-title = Sem título no /stats: para isso é preciso ganhar de uma pessoa na mesa, e não por decisão da organização.
tournament-ended-finished = O torneio acabou sem campeão: ninguém ficou para ganhar.
tournament-ended-cancelled = O torneio foi cancelado.
tournament-ended-expired = O torneio foi encerrado: passou uma semana e ninguém começou.
tournament-wait-300 = 5 minutos
tournament-wait-900 = 15 minutos
tournament-minutes =
    { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minutos
    }
tournament-hours = { $hours } horas
tournament-wait-86400 = 1 dia
tournament-wait-259200 = 3 dias

button-tournament-join = ✍️ Entrar
button-tournament-partner = 🤝 Escolher dupla
button-tournament-organiser = ⚙️ Organização
button-tournament-mine = 🃏 Meu jogo
button-tournament-tables = 👁 Mesas
button-tournament-keep-watching = 🔄 Continuar vendo
button-tournament-results = 📋 Resultados

tournament-in = Você está no torneio.
tournament-in-already = Você já está neste torneio.
tournament-left = Você saiu do torneio.
tournament-ready = Presença confirmada.
tournament-go-private = { $name }, o torneio continua no privado.
tournament-note-entered = Inscrição feita. Eu chamo aqui quando { $name } começar.
tournament-note-drawn = Sua dupla vai ser sorteada.
tournament-note-partner = Você joga com { $name }.
tournament-note-asking = Você convidou { $name }. Se não topar, sua dupla vai ser sorteada.
tournament-note-asked = { $name } quer fazer dupla com você.
tournament-note-match = Partida { $match }, melhor de { $of }. Até aqui: { $wins }.
tournament-note-again = A última partida não decidiu nada, então vai ter outra.
tournament-note-call = Chegou a hora do seu jogo. Toque em Pronto em até { $grace }, senão é W.O.
tournament-note-ready = Presença confirmada. Esperando { $names }.
tournament-note-seated = Seu jogo está rolando.
tournament-note-paused = Todo mundo saiu da sua mesa. Volte em até { $grace }, senão é W.O.
tournament-note-between = Eu chamo aqui para o seu próximo jogo.
tournament-note-done = Você jogou todas as rodadas, e sua colocação fica valendo. Eu aviso quem ganhar.
tournament-note-plays-on = A partida que você começou vai até o fim, e vale para o seu ranking.
tournament-note-out = Seu torneio termina aqui. Eu aviso quem ganhar.
tournament-note-late = Já começou, então pedi a { $name } para deixar você entrar. Eu aviso a resposta.
tournament-note-promised = Você entra no lugar do computador ({ $names }). Eu chamo quando a partida deles acabar.
tournament-partner-which = Com quem você quer jogar?
tournament-partner-nobody = Não tem mais ninguém sem dupla. A sua precisa se inscrever primeiro.
tournament-withdraw-sure = Desistir? Você perde a partida que estiver jogando e não pode voltar.

button-tournament-ready = ✅ Pronto
button-tournament-agree = 🤝 Jogar com { $name }
button-tournament-drawn = 🎲 Sortear minha dupla
button-tournament-follow = 🏆 Torneio
button-tournament-next = 🏆 E agora?
button-tournament-withdraw = Desistir

tournament-drawn = Sorteio feito.
tournament-menu-how = Toque numa opção para mudar.
tournament-menu-playing = O torneio anda sozinho. Só mexa se precisar. Partida em andamento sempre vai até o fim, e vale. Se você decidir contra um rival seu, não pode ganhar o título.
tournament-menu-closed = Menu fechado.
tournament-about-knockout = Perdeu, está fora.
tournament-about-swiss = Todos jogam todas as rodadas, contra quem tem pontos parecidos e sem repetir adversário.
tournament-format-knockout = Mata-mata
tournament-format-swiss = Sistema suíço
tournament-about-league = Todos contra todos, uma vez. Cabem até 8 na disputa.
tournament-format-league = Pontos corridos
tournament-players-2 = Mano a mano
tournament-players-4 = Em duplas
tournament-players-6 = Em trios
tournament-rounds =
    { $value ->
        [0] Rodadas: automático
       *[other] Rodadas: { $value }
    }
tournament-length =
    { $value ->
        [1] Jogo único
       *[other] Melhor de { $value } partidas
    }
tournament-grace = Tolerância: { $grace }
tournament-fill-partners = Bots: só de parceiro
tournament-fill-all = Bots: em toda vaga
tournament-fill-none = Bots: nenhum
tournament-remove-whom = Quem você quer tirar?
tournament-remove-sure = Tirar { $name } do torneio? Termina a partida que estiver jogando. Dá para desfazer até começar uma partida sem essa pessoa.
tournament-award-which = Qual jogo você quer decidir?
tournament-award-whom = Quem leva? Dá para desfazer até começar uma partida que dependa disso. Final dada pela organização, sem vitória na mesa, não vale título.
tournament-cancel-sure = Cancelar o torneio? Nenhuma partida nova começa. As que estão em andamento vão até o fim, e todas valem.
tournament-undo-removal = ↩️ Desfazer traz { $name } de volta.
tournament-undo-award = ↩️ Desfazer reabre o jogo { $meeting }.
tournament-undone = Desfeito.
tournament-pairs-how = Toque num nome para escolher a dupla, ou numa dupla para separar.
tournament-pairs-whom = Quem joga com { $name }?
tournament-time-how = Quando começa? Toque num horário ou num dia. Eu aviso os inscritos 15 minutos antes. Fuso: { $city } (veja /settings).
tournament-time-which = { $day }: a que horas ({ $city })?
tournament-late-asks = 🚪 { $name } chegou depois e pede para jogar.
tournament-late-if-let-in = Se você deixar: { $way }.
tournament-late-or = Ou a opção { $number }: { $way }.
tournament-way-side =
    { $rounds ->
        [1] joga a partir da próxima rodada, e a primeira conta como derrota
       *[other] joga a partir da próxima rodada, e { $rounds } rodadas contam como derrota
    }
tournament-way-bye = joga contra { $names }, no lugar da folga
tournament-way-partner = joga com { $names } a partir da próxima partida, no lugar do computador
tournament-way-instead = fica no lugar de { $names }, com os resultados até aqui

button-tournament-rules = 📜 Regras e tempo
button-tournament-remove = Tirar alguém
button-tournament-award = Dar a vitória
button-tournament-cancel = Cancelar
button-tournament-undo = ↩️ Desfazer
button-tournament-pairs = 🤝 Montar duplas
button-tournament-time = 🕘 Horário
button-tournament-no-time = Sem horário
button-tournament-let-in = ✅ Deixar entrar
button-tournament-let-in-as = Opção { $number }
button-tournament-turn-away = Agora não

tournament-unknown = Não conheço nenhum torneio com esse código.
tournament-over = Este torneio já acabou.
tournament-begun = Este torneio já começou.
tournament-full = O torneio está lotado: cabem { $limit } pessoas.
tournament-one-here = Já tem um torneio aqui. Ele precisa acabar, ou ser cancelado, antes do próximo.
tournament-too-many-here = Aqui já tem { $limit } torneios em andamento, que é o máximo. Espere um acabar.
tournament-too-many-yours = Você já está em { $limit } torneios, que é o máximo. Espere um acabar.
tournament-not-entered = Você não está neste torneio.
tournament-removed-you = A organização tirou você deste torneio.
tournament-person-gone = Essa pessoa não está mais no torneio.
tournament-partner-taken = Essa pessoa já tem dupla, ou saiu.
tournament-too-few = Sem adversário não tem torneio. Espere mais alguém tocar em Entrar.
tournament-sides-short = Vagas sobrando: { $missing }. Espere mais gente, ou libere os bots em Organização.
tournament-organiser-only = Só { $name }, que organiza o torneio, ou um admin do grupo pode fazer isso.
tournament-not-called = Essa chamada já passou. Toque em Meu jogo, na mensagem do torneio, para ver como você está.
tournament-cards-decided = As cartas já decidiram esse jogo. Não dá para dar a vitória ao outro lado.
tournament-own-match = As cartas do seu jogo já foram dadas: agora você só ganha na mesa.
tournament-place-stands = Essa pessoa não tem mais partidas para jogar, então a colocação fica valendo.
tournament-tie-decided = Esse jogo já foi decidido.
tournament-not-in-play = Esse jogo não está rolando agora.
tournament-league-too-large = Nos pontos corridos cabem { $limit }, e seriam { $sides }. Escolha outro formato em Organização.
tournament-time-passed = Esse horário já passou, ou está longe demais. Escolha outro.
tournament-undo-nothing = Isso já foi desfeito, ou não é mais a última decisão.
tournament-undo-too-late = Tarde demais: já começou uma partida que depende disso.
tournament-late-no-bye = O mata-mata já começou e não tem vaga: não sobrou folga, nem lugar de computador ou de quem desistiu.
tournament-late-last-round = O torneio está na última rodada, então não sobrou jogo para você.
tournament-late-full = O torneio já começou e está lotado: cabem 64 pessoas, ou 8 na disputa nos pontos corridos.
tournament-late-dropped = Você desistiu deste torneio, e não pode voltar.
tournament-late-refused = Desta vez a organização não deixou você entrar.
tournament-late-many = Já tem muita gente esperando a resposta da organização. Tente daqui a pouco.
tournament-late-place-gone = Essa vaga não está mais livre. Se tiver outra, eu mostro já já.
tournament-late-needs-partner = Os bots estão desligados, então falta a dupla. Toque de novo quando mais alguém pedir para jogar.
competition-table = Esta mesa é de torneio: não tem dono, dica, lugar vago nem revanche.

stats-titles = 🏆 Títulos: { $titles }. O último: { $game }, entre { $sides }, { $day }
