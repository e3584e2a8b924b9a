chiamata-progress = Mão { $number } de { $hands }
chiamata-auction = Leilão: { $bids }
chiamata-auction-opens = Começa o leilão
chiamata-passed = passo
chiamata-bid-points = { $rank } a { $target }
chiamata-called = { $name } chamou { $card } ★ e precisa de { $target }
chiamata-partner = Parceiro (P): { $name }
chiamata-alone = { $name } tinha a carta chamada e joga contra todos.
chiamata-bid-you = 👉 Sua vez de chamar
chiamata-bid-other = ⏳ Com a palavra: { $name }
chiamata-trump-you = 👉 Você ganhou o leilão ({ $rank }). Escolha o naipe, que será o trunfo.
chiamata-trump-other = ⏳ { $name } ganhou o leilão ({ $rank }) e escolhe o naipe
chiamata-you-partner = 🤫 A carta chamada é sua: você é o parceiro secreto.
chiamata-you-alone = 🤫 Você chamou a própria carta: joga contra todos.
chiamata-result-made = Quem chamou ganhou, { $taken } de { $target }: { $caller } +2, parceiro { $partner } +1, adversários −1
chiamata-result-short = Quem chamou perdeu, { $taken } de { $target }: { $caller } −2, parceiro { $partner } −1, adversários +1
chiamata-result-made-alone = Quem chamou ganhou sem parceiro, { $taken } de { $target }: { $caller } +4, adversários −1
chiamata-result-short-alone = Quem chamou perdeu sem parceiro, { $taken } de { $target }: { $caller } −4, adversários +1
chiamata-result-void = Todos passaram, então a mão não vale
chiamata-button-pass = Passo

chiamata-status-bid = Chama ou passa?
chiamata-status-trump = Escolha o trunfo
chiamata-seat-calls = chama { $bid }
chiamata-seat-alone = solo
chiamata-seat-points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
chiamata-showcase-called = Carta chamada, meta { $target }
chiamata-headline-void = Todos passaram
chiamata-headline-made = Quem chamou ganhou
chiamata-headline-short = Quem chamou perdeu
chiamata-headline-won = Você ganhou a mão: { $points }
chiamata-headline-lost = Você perdeu a mão: { $points }
chiamata-why = { $names }: { $taken } de { $target }
chiamata-needs =
    { $made ->
        [1] bateu os { $target }
       *[0] meta { $target }
    }
chiamata-defenders = Adversários

rules-chiamata-cards =
    Cinco jogadores, oito cartas para cada um, sem monte.

    Da mais forte à mais fraca: { $order }.

    Pontos: { $points }. As outras não valem nada, então são 120 ao todo.
rules-chiamata-auction =
    Na sua vez, chame uma carta ou passe. Quem passa não volta. Cada lance tem de ser uma carta mais baixa que a anterior.

    A meta é 61. Depois que alguém chama o 2, os lances passam a subir a meta, até 120. O último que sobra é quem chama.

    Se os cinco passam, a mão não vale, e na seguinte o último tem de chamar se ninguém chamou. Com Lance forçado, isso vale em toda mão.
rules-chiamata-play =
    Quem chama escolhe o naipe do trunfo. Quem tem a carta chamada nesse naipe é o parceiro secreto; quem chama a própria carta joga contra todos.

    Jogue qualquer carta. Faz a rodada o maior trunfo ou, sem trunfo, a maior carta do naipe puxado.

    Quando a carta chamada cai, o lugar do parceiro ganha um P. Até lá, só dá para adivinhar.
rules-chiamata-score =
    Se o lado que chamou bate a meta: quem chamou +2, parceiro +1, cada adversário −1. Sem parceiro, quem chamou ganha +4.

    Se não bate, e 60 a 60 não basta, todos os sinais se invertem.

    Depois de 5 ou 10 mãos vence o maior total. Totais iguais dividem a vitória.
rules-chiamata-pack =
    De um baralho de 52 cartas, tire os 8, os 9, os 10 e os coringas. Sobram 40.

    O J é o Valete (2 pontos), a Q é o Cavalo (3) e o K é o Rei (4). Os naipes são os mesmos: ouros, copas, espadas e paus.
rules-chiamata-tips =
    Entre no leilão com um naipe longo que tenha { $asso } ou { $tre }, e chame a melhor carta que lhe falta.

    Como parceiro, encarte nas rodadas de quem chamou, mas não se entregue por poucos pontos.

    Como adversário, repare em quem dá pontos a quem chamou, e tente fazê-lo jogar entre os primeiros.

achievement-lone-caller = Um contra todos
achievement-lone-caller-how = Chiamata: chame uma carta sua e ganhe a mão sem parceiro.
achievement-socio-segreto = Socio segreto
achievement-socio-segreto-how = Chiamata: ganhe como parceiro, guardando a carta chamada até a última rodada.

stats-role =
    { $role ->
        [caller] Chamando
        [partner] Como parceiro
       *[defender] Na defesa
    }: ganhou { $won } de { $played ->
        [1] { $played } mão
       *[other] { $played } mãos
    }
