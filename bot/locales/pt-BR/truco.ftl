truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-manilhas = Manilhas { $manilhas }
truco-worth = Vale { $stake }
truco-why-tied = Cangou as três
truco-why-tie = Cangou, valeu a { $trick }
truco-why-tricks =
    { $lost ->
        [0] Nas duas primeiras
       *[1] Decidida na terceira
    }
truco-why-run =
    { $who ->
        [you] Você correu
       *[single] { $names } correu
    }
truco-why-fold =
    { $who ->
        [you] Você correu
       *[single] { $names } correu
    }
truco-why-zap = Fechou com o zap
truco-tricks = Rodadas: { $tricks }
truco-trick-number =
    { $number ->
        [1] primeira
        [2] segunda
       *[3] terceira
    }
truco-trick-taken =
    { $who ->
        [you] Você fez a { $trick }
       *[single] { $names } fez a { $trick }
    }
truco-trick-tied =
    { $next ->
        [2] Cangou! Quem fizer a segunda leva
        [3] Cangou de novo! Vale a terceira
       *[0] Cangou!
    }
truco-tie = empate
truco-accepted = { $name } aceitou o { $call }
truco-hand-of-11 = Mão de onze
truco-hand-of-10 = Mão de dez
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-4 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-10 = Dez
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } pediu { $call }! Aceite e vale { $asked }; corra e eles levam { $stake }.
truco-answer-other = 🔥 { $raiser } pediu { $call }! { $name } responde
truco-eleven-you = 👉 { $hand }! { $leader } é o mão: joga valendo { $asked }, ou corre e eles levam { $stake }?
truco-eleven-other = ⏳ { $hand }! { $leader } é o mão. { $name } joga ou corre?
truco-blind = Mão de ferro: todos jogam no escuro.
truco-partner-cards = Cartas do parceiro: { $cards }
truco-sign-zap = 😉 { $name } pisca: tem o zap
truco-sign-copas = 🤨 { $name } levanta as sobrancelhas: tem copas
truco-sign-espadilha = 😗 { $name } faz montinho na bochecha: tem a espadilha
truco-sign-pica_fumo = 😛 { $name } mostra a língua: tem o pica-fumo
truco-sign-three = 🤷 { $name } levanta o ombro: tem um 3
truco-sign-none = 😐 { $name } não dá sinal
truco-points =
    { $points ->
        [1] 1 tento
       *[other] { $points } tentos
    }

truco-button-accept = ✅ Aceitar
truco-button-run = 🏃 Correr
truco-button-play = ✅ Jogar
truco-button-fold = 🏳️ Correr
truco-button-cover = 🙈 Esconder
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-signed-zap = zap
truco-signed-copas = copas
truco-signed-espadilha = espadilha
truco-signed-pica_fumo = pica-fumo
truco-signed-three = um 3
truco-status-answer = Aceita ou corre?
truco-status-eleven = Joga ou corre?
truco-stake = vale
truco-banner-asks =
    { $who ->
        [you] Você
       *[single] { $names }
    } { $asked ->
        [6] pediu seis!
        [9] pediu nove!
        [10] pediu dez!
        [12] pediu doze!
       *[other] trucou! Vale { $asked }
    }
truco-banner-leads = { $name } é o mão
truco-banner-blind = Todo mundo joga no escuro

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
    Quem abre a mesa liga estas regras antes de começar.

    Mão de onze: na dupla com 11, os parceiros veem as cartas um do outro e quem é o mão; então jogam valendo 3, ou correm e dão 1. Ninguém pode trucar.

    Mão de ferro, no 11 a 11: a mão vale 1, e todos jogam no escuro.

    Carta coberta: a partir da segunda rodada você pode cobrir sua carta. Ela perde de qualquer outra e fica em segredo.

    Dois jogadores: mano a mano, com as mesmas regras.
rules-truco-regions =
    O paulista tem mão de onze, carta coberta e sinais. O mineiro também, com estas diferenças:

    Não há vira. As manilhas são sempre 4♣️ zap, 7♥️ sete de copas, A♠️ espadilha e 7♦️ pica-fumo.
    A mão vale 2: Truco 4, Seis 6, Dez 10, Doze 12.
    Com 10 tentos é mão de dez: joga valendo 4, ou corre e dá 2. No 10 a 10, a mão de ferro vale 2.

    Manilha velha: essas quatro manilhas, com os valores de sempre.

    Baralho limpo: só Q, J, K, A, 2 e 3; se virar um 3, a manilha é a dama. As manilhas fixas ficam no baralho.
rules-truco-signs =
    Com os sinais ligados, você vê o sinal da maior carta que o parceiro ainda tem:

    😉 piscar: zap
    🤨 levantar as sobrancelhas: copas
    😗 montinho na bochecha: espadilha
    😛 ponta da língua: pica-fumo
    🤷 levantar o ombro: um 3

    O sinal nunca mente, e a outra dupla nunca pega. Na mão de ferro não há sinais.

    Em Falar há frases que só o parceiro ouve. Valem para a próxima carta dele, e o computador obedece, a não ser que seja besteira na certa. Quando é o parceiro quem responde a um truco, você pode aceitar ou aumentar pela dupla, ou aconselhar a correr.
rules-truco-pack =
    De um baralho de 52 cartas, tire os 8, os 9, os 10 e os coringas. Sobram 40.

    Lembre que o valete ganha da dama.

    Para o baralho limpo, tire também os 4, 5, 6 e 7. Com manilhas fixas, deixe 4♣️, 7♥️ e 7♦️.
rules-truco-tips =
    Brigue pela primeira: ela decide todo empate.

    Não mate a carta do parceiro e, com uma rodada feita, guarde a melhor para a terceira.

    Conte as manilhas e os 3 que já saíram.

    Blefe de vez em quando, ou ninguém paga para ver. Olho no placar: se correr perde a partida, aceite.

achievement-zap = Zap
achievement-zap-how = Truco: ganhe a rodada decisiva com o zap, valendo 6 ou mais.
achievement-blefe = Blefe
achievement-blefe-how = Truco: faça os adversários correrem sem ter manilha, 3 nem 2.
achievement-doze = Doze
achievement-doze-how = Truco: ganhe uma mão valendo 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: ganhe de 12 a 0.
achievement-virada = Virada
achievement-virada-how = Truco: ganhe uma partida depois de estar 8 ou mais pontos atrás.

stats-raises = Trucos: pediu { $made }, aceitou { $accepted }, correu de { $run }
truco-said-accept = Cai dentro!
truco-said-run = Corri
truco-said-play = Vamos jogar
truco-said-fold = Corremos
truco-answer-either = 🔥 { $raiser } pediu { $call }! Você ou { $name } responde
truco-points-to =
    { $who ->
        [you] { $points } para você
        [we] { $points } para nós
        [they] { $points } para eles
       *[other] { $points } para { $names }
    }
