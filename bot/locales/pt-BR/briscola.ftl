briscola-versus = { $first } contra { $second }
briscola-points = Pontos: { $points }
briscola-hands-won = Melhor de { $best_of }: { $score }
briscola-turned =
    Trunfo ★ { $card } · { $left ->
        [0] 0 cartas no monte
        [one] { $left } carta no monte
       *[other] { $left } cartas no monte
    }
briscola-stock-gone = Trunfo ★ { $suit } · o monte acabou
briscola-drawn-by = { $name } comprou { $card }
briscola-may-swap = 🔄 Você pode trocar { $gave } por { $took }
briscola-swapped = 🔄 { $name } trocou { $gave } por { $took }
briscola-partner-holds = 👀 { $name } tem { $cards }
briscola-signs = { $name } dá sinal: { $signs }
briscola-no-signs = { $name } não tem sinal para dar.
briscola-sign-asso = 😐 { $rank } de trunfo
briscola-sign-tre = 😏 { $rank } de trunfo
briscola-sign-re = 🙄 { $rank } de trunfo
briscola-sign-carico = 🐡 carico
briscola-sign-liscio = 🤷 liscio
briscola-button-hide-signs = Ocultar sinais
briscola-button-show-signs = Mostrar sinais
briscola-button-swap = 🔄 Trocar

briscola-showcase = Trunfo: { $suit }
briscola-showcase-gone = Sem monte
briscola-note-carico = carico
briscola-note-liscio = liscio
briscola-tally-hands =
    { $hands ->
        [0] 0 mãos
        [one] { $hands } mão
       *[other] { $hands } mãos
    }
briscola-trick-taken =
    { $who ->
        [you] A vaza é sua
       *[single] Vaza de { $names }
    }
briscola-trick-taken-for =
    { $who ->
        [you] Você levou { $points }
       *[single] { $names } levou { $points }
    }
briscola-trick-points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }

rules-briscola-cards =
    Dois ou três jogadores, ou quatro ou seis em dois times.

    Da mais forte à mais fraca: { $order }.

    Pontos: { $points }. As outras não valem nada, então são 120 ao todo.

    As cartas de 11 e de 10 pontos são os carichi (cada uma, um carico). Uma carta sem pontos é um liscio.
rules-briscola-play =
    Cada um recebe três cartas. A seguinte é virada: o naipe dela é a briscola, o trunfo, marcado com ★ nas suas cartas.

    Jogue qualquer carta; não é preciso seguir o naipe. Faz a rodada o maior trunfo ou, sem trunfo, a maior carta do naipe puxado. Quem faz compra primeiro e torna. A carta virada é a última a ser comprada.

    Com 61 pontos se leva a mão. 60 a 60 é empate: encerra a partida de mão única, e na melhor de 3 ou de 5 não conta para ninguém.
rules-briscola-signs =
    Em duplas, junto das suas cartas aparecem os sinais que o parceiro daria numa mesa de verdade:

    😐 lábios apertados: { $asso } de trunfo
    😏 boca torta: { $tre } de trunfo
    🙄 olhos para cima: { $re } de trunfo
    🐡 bochechas cheias: um carico de outro naipe
    🤷 liscio: nenhuma carta que valha pontos

    Os computadores leem os sinais do parceiro, e nada mais.

    Em Falar há frases que só o parceiro ouve. Valem para a próxima carta dele, e o computador obedece, a não ser que seja besteira na certa.
rules-briscola-house =
    Em três é cada um por si, sem um dos 2. Leva a mão quem fizer mais pontos; se os dois primeiros empatam, ninguém leva.

    Em seis são dois trios, sentados alternados, sem nenhum 2.

    Quem abriu a mesa liga estas regras antes de começar:

    Mostrar as últimas: depois que a carta virada é comprada, os parceiros veem as cartas uns dos outros.

    Troca: na sua vez, se você já fez uma rodada, troque o 7 de trunfo por uma carta virada que valha pontos, ou o 2 de trunfo por qualquer outra. Todos veem as duas cartas, e a vez continua sua.
rules-briscola-pack =
    De um baralho de 52 cartas, tire os 8, os 9, os 10 e os coringas. Sobram 40.

    O J é o Valete (2 pontos), a Q é o Cavalo (3) e o K é o Rei (4). Os naipes são os mesmos: ouros, copas, espadas e paus.

    Em três, tire também o 2 de copas. Em seis, tire os quatro 2.
rules-briscola-tips =
    Saia com um liscio e deixe os outros se arriscarem primeiro.

    Guarde os trunfos para os carichi deles. Faça os seus quando for o último a jogar, ou encarte na rodada que é do parceiro.

    Conte os trunfos e os carichi que já saíram.

    Se a carta virada for boa, perca a rodada antes da última compra.

achievement-asso-pigliatutto = Asso pigliatutto
achievement-asso-pigliatutto-how = Briscola ou chiamata: ganhe uma partida só contra computadores no Difícil.
achievement-cappotto = Cappotto
achievement-cappotto-how = Briscola ou chiamata: faça todos os 120 pontos.
achievement-per-un-punto = Per un punto
achievement-per-un-punto-how = Briscola ou chiamata: ganhe uma mão por 61 a 59.

stats-mean-points = Média de pontos por mão: { $points }
stats-mean-points-three = Média de pontos em três: { $points }
