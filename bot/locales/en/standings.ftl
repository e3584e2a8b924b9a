## Commands' and arguments' descriptions: at most 100 characters

command-leaderboard = The best players, here and overall
argument-leaderboard = Which game
command-stats = Your statistics, or another player's
argument-stats = A player's name or @username
command-achievements = What you have earned, and what is left
command-history = Your recent matches, to review or export
command-forgetme = Erase your name and standings

## Shared

former-player = Former player
hidden-player = a hidden player
not-rated = not rated
page-of = page { $page } of { $pages }
provisional-note =
    { "*" } Provisional: under { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }.
button-first-page = ⏮ Top
button-previous-page = ◀ Previous
button-next-page = Next ▶

## A match's last screen

ratings-line = 📈 Rating: { $ratings }
ratings-provisional = 📈 Rating (provisional): { $ratings }
rating-first = { $name } starts at { $rating }
history-first-rating = first rating: { $rating }
ratings-capped = Easy computers lift a rating no higher than { $rating }.

## /leaderboard

leaderboard-title =
    🏅 Leaderboard: { $scope ->
        [chat] this chat
       *[all] overall
    }, { $period }
period-ever = all time
period-month = this month
period-last = last month
period-season = season { $number }
period-closed = season { $number }, closed on { $day }
leaderboard-of-people = Only matches with no computer at the table
leaderboard-of-pairs = Fixed pairs, each rated as one player
leaderboard-pair = { $first } and { $second }
leaderboard-empty = No match has counted here yet.
leaderboard-row =
    { $place } { $name } · { $rating } · { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $matches }
leaderboard-you-are-hidden = You are hidden from this leaderboard. /settings changes that.
button-my-place = My place
button-leaderboard-chat = This chat
button-leaderboard-all = Overall
button-leaderboard-month = This month
button-leaderboard-ever = All time
button-leaderboard-last = Last month
button-leaderboard-this-season = This season
button-leaderboard-season = Season { $number }
button-leaderboard-everyone = All matches
button-leaderboard-people = People only
button-leaderboard-pairs = Pairs

## /stats

stats-title = 📊 { $name }: { $game }
stats-none = { $name } has no rated match yet. /truco or /briscola opens a table.
stats-unknown = I know no player of that name with a rated match. Try the name as the leaderboard shows it, or their @username.
stats-hidden = That player's statistics are not shown here.
stats-which = Several players go by that name. Which one?
stats-rating = Rating { $rating }
stats-provisional = provisional
stats-rank = no. { $rank } of { $people } overall
stats-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
stats-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
stats-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
stats-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
stats-streaks = Wins in a row: { $now } now, { $best } at best
stats-head-to-head = ⚔️ Head to head: { $asker } { $won }–{ $lost } { $name }
stats-together = 🤝 Partnering { $asker }: won { $won } of { $played }
stats-against =
    { $opponents ->
        [easy] Against Easy
        [normal] Against Normal
        [hard] Against Hard
       *[people] Against people
    }: won { $won } of { $played }
stats-partner = Best partner: { $name }, won { $won } of { $played }
stats-partner-by-hands =
    Best partner: { $name }, won { $won } of { $played ->
        [one] { $played } hand
       *[other] { $played } hands
    }
chart-span =
    { $count ->
        [one] Rating over { $count } match
       *[other] Rating over { $count } matches
    }

## /history

history-title = 🗂 Your matches
history-empty = You have not finished a match yet. /truco or /briscola opens a table.
history-go-private = { $name }, your matches are in our private chat.
history-outcome =
    { $outcome ->
        [win] ✅ Won
        [draw] ➖ Drawn
        [loss] ❌ Lost
        [left] ❌ Given up
       *[void] ⏹ Unfinished
    }
history-place = Place { $place } of { $players }
history-total = total { $total }
history-with = with { $names }
history-against = against { $names }
history-computers =
    { $count ->
        [one] 🤖 { $level }
       *[other] { $count } × 🤖 { $level }
    }
history-level =
    { $level ->
        [easy] Easy
        [hard] Hard
       *[normal] Normal
    }
button-export = Export { $number }
export-caption = 📄 { $game }, match { $code }: every card and every move.
export-in-play = That match is still in play. Its record shows every card, so it has to wait for the end.
export-not-yours = Only those who played a match can export it. /history lists yours.

## /forgetme

forget-title = Erase everything about you?
forget-what = Your name, account id, settings, ratings, statistics, achievements and history will be erased. This cannot be undone.
forget-others = Other people keep their matches with you, where you will show as “{ former-player }”. Messages already sent stay in their chats.
forget-tables =
    { $count ->
        [one] You will also leave the table that you sit at.
       *[other] You will also leave the { $count } tables that you sit at.
    }
forget-go-private = { $name }, please confirm this in our private chat.
forget-done = Done: I have erased you. Any command or button from now on starts you afresh.
forget-kept = Nothing was erased.
forget-outdated = That question is too old, so nothing was erased. Send /forgetme again.
button-forget-yes = Yes, erase me
button-forget-no = No, keep everything
