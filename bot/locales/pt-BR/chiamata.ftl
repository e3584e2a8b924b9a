chiamata-progress = Mão { $number } de { $hands }
chiamata-auction = Leilão: { $bids }
chiamata-passed = passo
chiamata-bid-points = { $rank } a { $target }
chiamata-called = { $name } chamou { $card } ★ e precisa de { $target }
chiamata-partner-secret = O parceiro ainda é segredo.
chiamata-partner = Parceiro (P): { $name }
chiamata-alone = { $name } tinha a carta chamada e joga contra todos.
chiamata-bid-you = 👉 Sua vez de chamar
chiamata-bid-other = ⏳ Vez de { $name } chamar
chiamata-trump-you = 👉 Você ganhou o leilão ({ $rank }). Escolha o naipe, que será o trunfo.
chiamata-trump-other = ⏳ { $name } ganhou o leilão ({ $rank }) e escolhe o naipe
chiamata-you-partner = 🤫 A carta chamada é sua: você é o parceiro secreto.
chiamata-you-alone = 🤫 Você chamou a própria carta: joga contra todos.
chiamata-result-made = { $caller } (+2) e o parceiro { $partner } (+1) fizeram { $taken }, precisando de { $target }. Adversários −1
chiamata-result-short = { $caller } (−2) e o parceiro { $partner } (−1) fizeram só { $taken }, precisando de { $target }. Adversários +1
chiamata-result-made-alone = { $caller } (+4), sem parceiro, fez { $taken }, precisando de { $target }. Adversários −1
chiamata-result-short-alone = { $caller } (−4), sem parceiro, fez só { $taken }, precisando de { $target }. Adversários +1
chiamata-result-void = Todos passaram, então a mão não vale
chiamata-button-pass = Passo

chiamata-showcase = Carta chamada
chiamata-showcase-target = Meta { $target }
chiamata-status-bid = Chama ou passa?
chiamata-status-trump = Escolha o trunfo
chiamata-seat-calls = chama { $bid }
chiamata-seat-alone = solo
chiamata-seat-points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
chiamata-banner-void = Todos passaram
chiamata-banner-taken = Quem chamou fez { $taken }, com meta de { $target }
