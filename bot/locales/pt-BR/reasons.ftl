## Why a move was a mistake

reason-better-chances =
    { $count ->
        [1] Pelo que dava para ver, { $better } quase sempre ganha a partida, e { $played } perde.
       *[other] Pelo que dava para ver, { $better } ganha mais ou menos uma partida a mais em cada { $count }.
    }
reason-passed-up-the-hand = Com { $better } a mão era sua ali mesmo.
reason-overtook-partner = Seu lado já fazia a rodada com { $card }: não precisava matar.
reason-let-the-trick-go = Você deixou passar { $card }, e dava para matar com { $better }.
reason-easy-to-beat = Ainda tinha gente para jogar, e { $better } era mais difícil de matar que { $played }.

## Briscola and chiamata

reason-gave-the-hand-away = Os { $count } pontos dessa rodada decidiram a mão contra você; com { $better } ela seguia aberta.
reason-points-to-a-lost-trick = A rodada já estava perdida para { $card }: você deu { $count } pontos, e { $better } não custava nada.
reason-dearer-discard = A rodada já estava perdida para { $card }, e { $better } dava menos pontos.
reason-left-points-on-the-table = Com { $better } você matava { $card }, com { $count } pontos na mesa.
reason-did-not-load = Seu lado fazia a rodada com { $card }: era a hora de carregar com { $better }.
reason-did-not-cash = Com { $better } você garantia os { $count } pontos dessa carta.
reason-risked-points = Com { $played } você deixou { $count } pontos ao alcance de quem ainda ia jogar.
reason-points-under-a-better-card = { $played } não matava { $card }, e pôs { $count } pontos numa rodada que não era garantida.
reason-passed-up-a-sure-trick = Com { $better } a rodada era do seu lado na certa; com { $played }, não.
reason-led-a-trump = Você saiu de trunfo com a mesa vazia; com { $better } ele ficava para uma rodada com pontos.
reason-trump-under-a-trump = Seu trunfo não matava { $card }; com { $better } ele ficava na mão.
reason-trump-for-a-poor-trick = Você gastou um trunfo numa rodada quase sem pontos.
reason-trump-not-needed = { $better } também matava, e o trunfo ficava na mão.
reason-spent-a-high-trump = Com o trunfo menor, { $better }, você guardava { $played } para depois.
reason-took-the-lead-for-little = Você fez uma rodada quase sem pontos, e teve de abrir a seguinte.
reason-led-into-a-carico = { $card } ainda não tinha saído, e abrir nesse naipe dava a chance de fazer esses pontos.
reason-missed-the-swap = Dava para trocar um trunfo menor por { $card }.
reason-missed-the-turned-card = Era a última compra: perdendo a rodada com { $better }, você ficava com { $card }.
reason-great-trump-for-little = { $played } era trunfo demais para gastar por { $count } pontos.
reason-left-partner-unguarded = Ainda podiam matar { $card }, que era do seu lado, e { $better } protegia a rodada.
reason-did-not-load-ahead = Alguém do seu lado ainda ia jogar, e podia levar os { $count } pontos de { $better }.
reason-passed-while-behind = Era a última mão e você estava atrás: passando, abriu mão dos pontos em dobro de quem chama.
reason-trump-could-be-beaten = Quem ainda ia jogar podia matar { $played }; com { $better } esse trunfo ficava na mão.
reason-doubted-a-likely-friend = { $card } não era de quem chamou, e dois dos três jogadores ainda incógnitos eram do seu lado.
reason-passed-a-good-hand = Seu melhor naipe dava para seguir no leilão.
reason-overbid = Nem o seu melhor naipe dava para esse lance.
reason-bid-more-than-needed = Você foi mais longe do que precisava: bastava { $better } para ficar na frente do leilão.
reason-called-own-card = { $card } estava na sua mão: com esse naipe você ficou só contra quatro.
reason-named-a-weaker-suit = Suas cartas de { $better } davam trunfos mais fortes que as de { $played }.

## Truco

reason-ran-from-a-sure-win = Você correu de uma mão que não tinha como perder, viesse o que viesse.
reason-ran-and-lost-the-match = Correr entregava a partida: não havia nada a perder ficando.
reason-ran-with-a-good-card = Você correu com { $card }, e com essa carta dava para brigar.
reason-ran-despite-the-sign = Você correu mesmo com o parceiro dando sinal de carta boa.
reason-ran-while-ahead = Você correu com a primeira feita: bastava fazer mais uma, ou cangar.
reason-ran-too-near-the-end = Correndo, eles foram a { $count }: perto demais do fim para dar tento de graça.
reason-raise-was-free = Perder essa mão já perdia a partida: aumentar não arriscava nada.
reason-did-not-raise-a-sure-win = A mão não tinha como ser perdida: aumentar só podia render mais.
reason-did-not-raise-a-good-card = Com { $card }, a mão merecia valer mais.
reason-did-not-raise-while-ahead = Com a primeira feita, a mão merecia valer mais.
reason-raise-gained-nothing = O que a mão já valia fechava a partida: aumentar só trazia risco.
reason-stayed-in-a-lost-hand = Suas cartas não tinham como levar a mão, e correr saía mais barato.
reason-scared-them-off = A mão já era sua, e aumentar nessa hora convidava a correr barato.
reason-staked-the-match = Eles tinham { $count }: essa aposta pôs a partida inteira nessa mão.
reason-bet-on-weak-cards = Você foi valendo { $count } sem nada melhor na mão que { $card }.
reason-bet-from-behind = Você foi valendo { $count } com a primeira perdida: precisava fazer as outras duas.
reason-bet-against-a-better-card = Eles tinham { $card } na mesa, e nada na sua mão matava.
reason-gave-up-the-deciding-trick = Entregar essa rodada era entregar a mão, e com { $better } dava para brigar.
reason-held-back-after-a-tie = Depois de cangar, quem faz a próxima leva: não havia por que guardar { $better }.
reason-let-a-sure-win-slip = Com { $better } a mão estava garantida; { $played } deu uma chance a eles.
reason-wasted-on-a-lost-trick = { $played } não fazia nada contra { $card }; com { $better } você guardava a carta melhor.
reason-won-with-too-much = Bastava { $better } para matar { $card }, e { $played } ficava para depois.
reason-missed-the-tie = Com { $better } você cangava com { $card }, em vez de perder.
reason-spent-too-soon = Jogando { $better } antes, { $played } ficava para outra rodada.

## Why a hint is a good move

merit-best-chances = Pelo que dá para ver, é o que tem mais chance.
merit-reaches-the-target = Dá ao seu lado os pontos que ganham a mão.
merit-loads-the-trick = Seu lado faz a rodada com { $card }: carregue.
merit-leaves-it-to-partner = Seu lado faz a rodada com { $card }: não precisa matar.
merit-takes-points = Faz a rodada na certa, com { $count } pontos.
merit-beats-the-table = Mata { $card }, a maior carta da mesa.
merit-costs-nothing = Não entrega ponto nem trunfo.
merit-leads-a-trump = Só um trunfo maior mata.
merit-cheapest-to-give = É o mínimo que dá para entregar sem gastar trunfo.
merit-gains-the-turned-card = Você ganha { $card } em troca de um trunfo menor.
merit-draws-the-turned-card = É a última compra: perca a rodada e fique com { $card }.
merit-best-suit = É o naipe que dá os seus melhores trunfos.
merit-too-weak-to-bid = Nenhum naipe seu dá para o próximo lance.
merit-worth-a-bid = Seu melhor naipe dá para esse lance.
merit-all-luck = Ninguém vê carta nenhuma: tanto faz.
merit-cannot-win = Suas cartas não têm como levar esta mão.
merit-too-weak-to-stay = Você não tem manilha, 3 nem 2, e correr agora custa só { $count }.
merit-cannot-lose = Jogando certo, esta mão não tem como ser perdida.
merit-nothing-to-lose = O que a mão já vale fecha a partida para eles: você não arrisca mais nada.
merit-holds-a-good-card = { $card } é carta para apostar.
merit-partner-signed = Seu parceiro deu sinal de carta boa.
merit-ahead-in-the-hand = A primeira é sua: basta fazer mais uma, ou cangar.
merit-bluff = É blefe: eles não veem suas cartas, e podem correr.
merit-wins-the-hand = Leva a mão agora.
merit-ties-the-trick = Canga com { $card }.
merit-keeps-the-best = Guarda { $card } para outra rodada.
merit-leads-the-best = Sua maior carta é a que cobra mais caro por esta rodada.
