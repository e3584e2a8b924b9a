command-leaderboard = The best players, here and overall
argument-leaderboard = Which game
leaderboard-chat = 🏅 Leaderboard: this chat
leaderboard-all = 🏅 Leaderboard: overall
leaderboard-empty = No match has been finished yet.
leaderboard-row =
    { $rank }. { $name } · { $rating } · { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
button-leaderboard-chat = This chat
button-leaderboard-all = Overall
ratings-line = Ratings: { $ratings }
