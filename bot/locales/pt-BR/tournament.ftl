command-tournament = Abrir um torneio, para até 64 pessoas
argument-tournament = Qual jogo
tournament-opened = O torneio { $code } está aberto.

tournament-name = Torneio de { $game }
tournament-entered = Inscritos: { $people }
tournament-partners-drawn = Quem não tiver dupla ganha uma no sorteio.
tournament-how = { $name } toca em Começar. Aí eu chamo no privado para cada partida, com { $grace } de tolerância.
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
tournament-tie-break = Desempate: pontos dos adversários enfrentados, depois dos vencidos, depois o sorteio.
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
tournament-remove-sure = Tirar { $name } do torneio? Termina a partida que estiver jogando, e não vai poder voltar.
tournament-award-which = Qual jogo você quer decidir?
tournament-award-whom = Quem leva? Não dá para desfazer. Final dada pela organização, sem vitória na mesa, não vale título.
tournament-cancel-sure = Cancelar o torneio? Nenhuma partida nova começa. As que estão em andamento vão até o fim, e todas valem.

button-tournament-rules = 📜 Regras e tempo
button-tournament-remove = Tirar alguém
button-tournament-award = Dar a vitória
button-tournament-cancel = Cancelar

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
competition-table = Esta mesa é de torneio: não tem dono, dica, lugar vago nem revanche.

stats-titles = 🏆 Títulos: { $titles }. O último: { $game }, entre { $sides }, { $day }
