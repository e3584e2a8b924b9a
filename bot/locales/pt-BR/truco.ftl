truco-vira = Vira { $vira } · Manilhas { $manilhas }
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
        [you] Você não foi
       *[single] { $names } não foi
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
truco-eleven = Mão de onze
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } pediu { $call }! Aceite e vale { $asked }; corra e eles levam { $stake }.
truco-answer-other = 🔥 { $raiser } pediu { $call }! { $name } responde
truco-eleven-you = 👉 Mão de onze! { $leader } é o mão: joga valendo 3, ou corre e eles levam 1?
truco-eleven-other = ⏳ Mão de onze! { $leader } é o mão. { $name } joga ou corre?
truco-blind = Mão de ferro: todos jogam no escuro. Escolha uma carta.
truco-partner-cards = Cartas do parceiro: { $cards }
truco-points =
    { $points ->
        [1] 1 tento
       *[other] { $points } tentos
    }
truco-advice-accept = 🤫 { $name } aceitaria.
truco-advice-run = 🤫 { $name } correria.
truco-advice-play = 🤫 { $name } jogaria.
truco-advice-fold = 🤫 { $name } correria.

truco-button-accept = ✅ Aceitar
truco-button-run = 🏃 Correr
truco-button-play = ✅ Jogar
truco-button-fold = 🏳️ Correr
truco-button-cover = 🙈 Esconder
truco-button-down = 🙈 { $card }
truco-button-pick = Carta { $place }

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-status-answer = Aceita ou corre?
truco-status-eleven = Joga ou corre?
truco-stake = vale
truco-banner-asks =
    { $who ->
        [you] Você trucou! Vale { $asked }
       *[single] { $names } trucou! Vale { $asked }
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
