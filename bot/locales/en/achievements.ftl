achievements-title = 🏆 { $name }: { $earned } of { $total } achievements
achievements-have = Earned
achievements-left = Still to earn
# Not shown, and not to be translated: the game whose achievements a newcomer sees first.
achievements-home-game = truco
achievements-earned = 🏆 { $name } earns: { $earned }
achievements-count =
    { $count ->
        [one] { $count } achievement
       *[other] { $count } achievements
    }

## Each has a name, and the way to earn it

achievement-first-win = First win
achievement-first-win-how = Win a match.
achievement-five-in-a-row = Five in a row
achievement-five-in-a-row-how = Win five matches running, in any games.
achievement-a-hundred-matches = A hundred matches
achievement-a-hundred-matches-how = Play 100 rated matches.
