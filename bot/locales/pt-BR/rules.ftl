rules-which = As regras de qual jogo?
rules-page-cards = Cartas
rules-page-tricks = Rodadas e empates
rules-page-stakes = Pedir truco
rules-page-house = Regras da casa
rules-page-play = Como jogar
rules-page-signs = Sinais
rules-page-auction = Leilão
rules-page-score = Pontuação
rules-page-tips = Dicas

rules-truco-cards =
    Duas duplas, três cartas para cada um. Vence a primeira a fazer 12 pontos.

    Da mais forte à mais fraca: 3, 2, A, K, J, Q, 7, 6, 5, 4. O naipe não conta.

    Uma carta é virada na mesa: a vira. A seguinte em força é a manilha; depois do 3 vem o 4. As quatro manilhas ganham de tudo, nesta ordem: ♣️ zap, ♥️ copas, ♠️ espadilha, ♦️ pica-fumo. Nas suas cartas elas têm uma ★.
rules-truco-tricks =
    Jogue qualquer carta. A mais forte faz a rodada e torna. Quem faz duas rodadas leva a mão.

    Se as maiores cartas são iguais e de duplas diferentes, a rodada empata e torna quem a abriu. Cartas iguais de dois parceiros não empatam: torna o primeiro deles.

    Empate na primeira: decide a próxima rodada que alguém fizer.
    Empate na segunda ou na terceira: ganha quem fez a primeira.
    Empate nas três: ninguém pontua.
rules-truco-stakes =
    A mão vale 1. Na sua vez, antes de jogar, você pode aumentar um degrau: Truco 3, Seis 6, Nove 9, Doze 12.

    O adversário seguinte responde pela dupla:
    Aceitar: o jogo segue pelo novo valor.
    Correr: a mão acaba, e quem pediu marca o que ela valia antes.
    Aumentar: aceita e já pede o degrau seguinte.

    Uma dupla não pode aumentar duas vezes seguidas. Se o seu parceiro é um computador, você responde, e ele conta o que faria.
rules-truco-house =
    O anfitrião liga estas regras antes de começar.

    Mão de onze: na dupla com 11, os parceiros veem as cartas um do outro e quem é o mão; então jogam valendo 3, ou correm e dão 1. Ninguém pode trucar.

    Mão de ferro, no 11 a 11: a mão vale 1, e todos jogam no escuro.

    Carta coberta: a partir da segunda rodada você pode cobrir sua carta. Ela perde de qualquer outra e fica em segredo.

    Dois jogadores: mano a mano, com as mesmas regras.
rules-truco-tips =
    Brigue pela primeira: ela decide todo empate.

    Não mate a carta do parceiro e, com uma rodada feita, guarde a melhor para a terceira.

    Conte as manilhas e os 3 que já saíram.

    Blefe de vez em quando, ou ninguém paga para ver. Olho no placar: se correr perde a partida, aceite.

rules-briscola-cards =
    Dois jogadores, ou quatro em duplas.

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
rules-briscola-tips =
    Saia com um liscio e deixe os outros se arriscarem primeiro.

    Guarde os trunfos para os carichi deles. Faça os seus quando for o último a jogar, ou encarte na rodada que é do parceiro.

    Conte os trunfos e os carichi que já saíram.

    Se a carta virada for boa, perca a rodada antes da última compra.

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
rules-chiamata-tips =
    Entre no leilão com um naipe longo que tenha { $asso } ou { $tre }, e chame a melhor carta que lhe falta.

    Como parceiro, encarte nas rodadas de quem chamou, mas não se entregue por poucos pontos.

    Como adversário, repare em quem dá pontos a quem chamou, e tente fazê-lo jogar entre os primeiros.
