season-ask = 🏆 Close season { $number }?
season-ask-what = I will name its champions and keep its table, and the leaderboard here starts afresh. Overall ratings and the months stay as they are. This cannot be undone.
button-season-yes = Yes, close it
season-closed = 🏆 Season { $number } is over!
season-champion =
    🥇 { $count ->
        [one] { $game } champion
       *[other] { $game } champions
    }: { $names }
season-champion-pair =
    🥇 { $count ->
        [one] Best pair at { $game }
       *[other] Best pairs at { $game }
    }: { $names }
season-no-champion = No champion this time.
season-title-takes = A title takes first place, with at least { $matches } matches and a win.
season-next = A new season starts now. /leaderboard keeps the final table.
season-empty = No match has counted in this season yet, so there is nothing to close.
season-closed-already = That season has been closed already. /leaderboard shows its table.
