chiamata-progress = Hand { $number } of { $hands }
chiamata-auction = Auction: { $bids }
chiamata-passed = pass
chiamata-bid-points = { $rank } at { $target }
chiamata-called = { $name } called { $card } ★ and needs { $target }
chiamata-partner-secret = The partner is still secret.
chiamata-partner = Partner (P): { $name }
chiamata-alone = { $name } held the called card, and plays alone.
chiamata-bid-you = 👉 Your call
chiamata-bid-other = ⏳ { $name } to call
chiamata-trump-you = 👉 You won the auction with the { $rank }. Name its suit, which is the briscola.
chiamata-trump-other = ⏳ { $name } won the auction with the { $rank }, and names the suit
chiamata-you-partner = 🤫 You hold the called card: you are the secret partner.
chiamata-you-alone = 🤫 You hold the called card yourself: you play alone.
chiamata-result-made = { $caller } (+2) and partner { $partner } (+1) took { $taken }, needing { $target }. Defenders −1
chiamata-result-short = { $caller } (−2) and partner { $partner } (−1) took only { $taken }, needing { $target }. Defenders +1
chiamata-result-made-alone = { $caller } (+4) alone took { $taken }, needing { $target }. Defenders −1
chiamata-result-short-alone = { $caller } (−4) alone took only { $taken }, needing { $target }. Defenders +1
chiamata-result-void = Everyone passed, so the hand does not count
chiamata-button-pass = Pass

## Words inside pictures

chiamata-showcase = Called card
chiamata-showcase-target = Target { $target }
chiamata-status-bid = Your call
chiamata-status-trump = Name the briscola
chiamata-seat-calls = calls { $bid }
chiamata-seat-alone = alone
chiamata-seat-points = { $points } pts
chiamata-banner-void = Everyone passed
chiamata-banner-taken = Callers took { $taken }, needing { $target }
