lesson-button = Me ensina
lesson-which = Uma mão contra um computador fácil, com cada regra explicada na hora em que aparece. Não vale ranking. Qual jogo?
closed-taught = Essa foi a sua mão guiada. Bora uma partida inteira?

## Truco

lesson-truco-order = Jogue qualquer carta: a mais forte faz a rodada. Da mais forte à mais fraca: 3, 2, A, K, J, Q, 7, 6, 5, 4.
lesson-truco-manilhas = A vira é { $card }, então a carta seguinte ganha de tudo. São as manilhas ★, da mais forte à mais fraca: { $manilhas }
lesson-truco-tricks = Quem faz a rodada abre a seguinte. Quem faz duas das três leva a mão.
lesson-truco-call = A mão começa valendo 1. Na sua vez, Truco! pede para valer 3: com carta boa, ou no blefe.
lesson-truco-answer = Pediram aumento, e pode ser blefe. Aceite e jogue valendo mais, corra e perca só o valor de antes, ou aumente de novo.
lesson-truco-raise-again = Os aumentos são 3, 6, 9 e 12. Só quem aceitou o último pode pedir o próximo.
lesson-truco-run = Correr encerra a mão: quem pediu marca o valor de antes, sem mostrar as cartas.
lesson-truco-tie = Cartas iguais cangam. Com empate, leva a mão quem fez, ou fizer, uma rodada primeiro.
lesson-truco-score = A partida segue, mão após mão, até 12 tentos. O normal é jogar em duplas.

## Briscola and chiamata

lesson-taking = Jogue qualquer carta. Faz a rodada o maior trunfo ou, sem trunfo, a maior carta do naipe puxado.
lesson-order = Dentro do naipe, da mais forte à mais fraca: { $order }.
lesson-carico = { $card } é um carico: essas cartas valem 10 ou 11. Pegue os do outro, e jogue os seus com a rodada garantida.
lesson-trumped = { $card } matou { $other }: qualquer trunfo ganha de todas as cartas de outro naipe.
lesson-off-suit = { $card } perdeu para { $other }: carta de outro naipe nunca ganha, a não ser que seja trunfo.
lesson-briscola-trump = A carta virada é { $card }: o naipe dela é a briscola, o trunfo. Seus trunfos têm uma ★.
lesson-briscola-goal = Você precisa de 61 dos 120 pontos das cartas: { $points }. As outras não valem nada.
lesson-briscola-draw = Depois de cada rodada os dois compram uma carta. Quem fez compra primeiro, e abre a seguinte.
lesson-briscola-last-draw = Vem aí a última compra: quem perder esta rodada fica com a carta virada, { $card }.
lesson-briscola-no-stock = O monte acabou. As três últimas rodadas são com as cartas da mão.
lesson-briscola-score = Ganha quem tem 61 pontos ou mais, e 60 a 60 é empate. O jogo é só isso.
lesson-chiamata-auction = Primeiro, um leilão. Quem ganha escolhe o trunfo, e quem tem a carta chamada é seu parceiro secreto.
lesson-chiamata-bidding = Cada chamada tem de ser mais baixa: { $order }. Só chame com um naipe longo e forte. Quem passa não volta.
lesson-chiamata-target = Não há carta abaixo do 2: daí em diante o lance promete mais pontos que os 61 de sempre.
lesson-chiamata-caller = Você ganhou o leilão. Escolha seu melhor naipe como trunfo; mas, se a carta chamada dele for sua, você joga só.
lesson-chiamata-partner = A carta chamada é { $card }, e o naipe dela é o trunfo ★. Quem a tem joga com quem chamou, em segredo, contra os outros.
lesson-chiamata-points = O lado de quem chamou precisa de 61 dos 120 pontos, ou do que prometeu: { $points }.
lesson-chiamata-load = Dê pontos à rodada de um amigo, e nada à de um adversário. Repare em quem dá pontos a quem chamou.
lesson-chiamata-revealed = Saiu { $card }: agora todo mundo sabe quem joga com quem.
lesson-chiamata-score = Se cumprir: quem chamou +2 (sem parceiro, +4), o parceiro +1, os outros −1. Se não, o contrário. A partida tem 5 ou 10 mãos.
