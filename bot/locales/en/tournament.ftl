command-tournament = Open a tournament, for up to 64 people
argument-tournament = Which game
tournament-opened = Tournament { $code } is open.
# Not shown: the game of a chat's first tournament, truco or briscola.
tournament-usual-game = truco

## Its message

tournament-name = { $game } tournament
tournament-entered = Entered: { $people }
tournament-partners-drawn = Whoever has no partner gets one in the draw.
tournament-started-by = { $name } presses Start.
tournament-starts-at = 🕘 It starts on { $day } at { $time } ({ $city }).
tournament-starts-soon = ⏰ It starts soon, at { $time }.
tournament-start-missed = It could not start at the set time. It starts when { $name } presses Start.
tournament-link = 🌐 With no account: { $link } (a match with a guest is not rated)
tournament-how = Each match then comes to you in private, and you have { $grace } to turn up.
tournament-round = Round { $round } of { $rounds }
tournament-last-2 = Final
tournament-last-4 = Semi-final
tournament-last-8 = Quarter-final
tournament-last-16 = Round of 16
tournament-third-place = Third place
tournament-standings = Standings
tournament-column-points = Pts
tournament-column-opponents = Met
tournament-column-beaten = Beat
tournament-column-made = Table
tournament-tie-break-swiss = Level on points? Next come the points of the opponents met, their own meeting, the points made at the table, and last the draw.
tournament-tie-break-league = Level on points? Next come their own meeting, the points made at the table, and last the draw.
tournament-ahead-opponents = ahead on opponents' points, { $score }
tournament-ahead-meeting = ahead on their own meeting
tournament-ahead-made = ahead on points at the table, { $score }
tournament-ahead-draw = ahead by the draw
tournament-tie-missed = { $meeting }: came late, so it counts as a loss
tournament-tie-break-first = Level on points? Next come the points of the opponents met, then of those beaten, then the draw.
tournament-dropped = out
tournament-more = … and { $more } more
tournament-tie-bye = { $winner }: bye
tournament-tie-no-show = { $winner }: walkover ({ $loser } did not come)
tournament-tie-withdrawal = { $winner }: walkover ({ $loser } dropped out)
tournament-tie-award = { $winner }: awarded against { $loser }
tournament-tie-lot = { $winner }: by lot against { $loser }
tournament-tie-nobody = { $meeting }: not played
tournament-calling = ⏳ Waiting for the players: press My match, within { $grace }.
tournament-call-in-chat = your match is waiting, and I cannot write to you. Press My match within { $grace }.
tournament-watch-how = Press 👁 to watch a table.
tournament-champion =
    { $size ->
        [1] 🏆 { $names } is the champion!
       *[other] 🏆 { $names } are the champions!
    }
tournament-no-title = No title goes to /stats: that takes a win at the table over a person, and cannot come from a ruling.
tournament-ended-finished = The tournament is over with no champion: nobody stayed to win it.
tournament-ended-cancelled = The tournament was cancelled.
tournament-ended-expired = The tournament was closed, because nobody started it in a week.
tournament-wait-300 = 5 minutes
tournament-wait-900 = 15 minutes
tournament-minutes =
    { $minutes ->
        [1] 1 minute
       *[other] { $minutes } minutes
    }
tournament-hours = { $hours } hours
tournament-wait-86400 = 1 day
tournament-wait-259200 = 3 days

button-tournament-join = ✍️ Join
button-tournament-partner = 🤝 Choose a partner
button-tournament-organiser = ⚙️ Organiser
button-tournament-mine = 🃏 My match
button-tournament-tables = 👁 Tables
button-tournament-keep-watching = 🔄 Keep watching
button-tournament-results = 📋 Results

## An entrant's own message

tournament-in = You are in the tournament.
tournament-in-already = You are in this tournament already.
tournament-left = You have left the tournament.
tournament-ready = You are ready.
tournament-go-private = { $name }, the tournament goes on in our private chat.
tournament-note-entered = You are in. I will call you here when { $name } starts it.
tournament-note-drawn = Your partner will be drawn.
tournament-note-partner = You play with { $name }.
tournament-note-asking = You have asked { $name }. If they do not agree, your partner will be drawn.
tournament-note-asked = { $name } would like to play with you.
tournament-note-match = Match { $match }, best of { $of }. So far: { $wins }.
tournament-note-again = The last match settled nothing, so it is played again.
tournament-note-call = Your match can begin. Press Ready within { $grace }, or you forfeit.
tournament-note-ready = You are ready. Waiting for { $names }.
tournament-note-seated = Your match is on.
tournament-note-paused = Everyone has left your table. Come back within { $grace }, or you forfeit.
tournament-note-between = I will call you here for your next match.
tournament-note-done = You have played every round, and your place stands. I will tell you who wins.
tournament-note-plays-on = The match that you began is played to the end, and counts for your rating.
tournament-note-out = Your tournament ends here. I will tell you who wins.
tournament-note-late = It has begun, so I have asked { $name } to let you in. I will tell you the answer.
tournament-note-promised = You are let in, in the computer's place ({ $names }). I will call you when their match is over.
tournament-partner-which = Whom would you like to play with?
tournament-partner-nobody = Nobody else is without a partner. Yours must enter first.
tournament-withdraw-sure = Drop out? You lose any match that you are playing, and cannot come back.

button-tournament-ready = ✅ Ready
button-tournament-agree = 🤝 Play with { $name }
button-tournament-drawn = 🎲 Draw my partner
button-tournament-follow = 🏆 Tournament
button-tournament-next = 🏆 What next?
button-tournament-withdraw = Drop out

## The organiser's menu

tournament-drawn = The draw is made.
tournament-menu-how = Press an option to change it.
tournament-menu-playing = It runs by itself. Step in only if you must. A match in play is always played to the end, and counts. If you rule against a rival of your own, you cannot win the title.
tournament-menu-closed = The menu is closed.
tournament-about-knockout = Whoever loses is out.
tournament-about-swiss = Everyone plays every round, against others with like points and never the same twice.
tournament-format-knockout = Knockout
tournament-format-swiss = Swiss
tournament-about-league = Everyone meets everyone once. It takes up to 8 sides.
tournament-format-league = Round robin
tournament-players-2 = One against one
tournament-players-4 = In pairs
tournament-players-6 = In threes
tournament-rounds =
    { $value ->
        [0] Rounds: automatic
       *[other] Rounds: { $value }
    }
tournament-length =
    { $value ->
        [1] One match a tie
       *[other] Best of { $value } matches
    }
tournament-grace = Wait: { $grace }
tournament-fill-partners = Bots: as partners
tournament-fill-all = Bots: in every gap
tournament-fill-none = Bots: none
tournament-remove-whom = Whom do you want to remove?
tournament-remove-sure = Remove { $name } from the tournament? They finish any match that they are playing. You can undo it until a match is dealt without them.
tournament-award-which = Which match do you want to award?
tournament-award-whom = Who wins it? You can undo it until a match that follows from it is dealt. A final that is awarded, and not won at the table, gives no title.
tournament-cancel-sure = Cancel the tournament? No new match is dealt. Those in play are played to the end, and every match counts.
tournament-undo-removal = ↩️ Undo takes back the removal of { $name }.
tournament-undo-award = ↩️ Undo takes back the award of { $meeting }.
tournament-undone = It is taken back.
tournament-pairs-how = Press a name to choose their partner, or a pair to part it.
tournament-pairs-whom = Who plays with { $name }?
tournament-time-how = When does it start? Press a time, or a day. The entrants are reminded 15 minutes before. Time zone: { $city } (see /settings).
tournament-time-which = { $day }: at what time ({ $city })?
tournament-late-asks = 🚪 { $name } has come late, and asks to play.
tournament-late-if-let-in = If you let them in: { $way }.
tournament-late-or = Or option { $number }: { $way }.
tournament-way-side =
    { $rounds ->
        [1] they play from the next round, with the first as a loss
       *[other] they play from the next round, with { $rounds } rounds as losses
    }
tournament-way-bye = they play { $names }, in place of a bye
tournament-way-partner = they partner { $names } from the next match, in place of the computer
tournament-way-instead = they take the place of { $names }, with the results so far

button-tournament-rules = 📜 Rules and clock
button-tournament-remove = Remove
button-tournament-award = Award a match
button-tournament-cancel = Cancel it
button-tournament-undo = ↩️ Undo
button-tournament-pairs = 🤝 Make pairs
button-tournament-time = 🕘 Start time
button-tournament-no-time = No set time
button-tournament-let-in = ✅ Let in
button-tournament-let-in-as = Option { $number }
button-tournament-turn-away = Not now

## Refusals

tournament-unknown = I know no tournament with that code.
tournament-over = This tournament is over.
tournament-begun = This tournament has already started.
tournament-full = This tournament is full: it takes { $limit } people.
tournament-one-here = There is a tournament here already. It must end, or be cancelled, before the next.
tournament-too-many-here = This chat has { $limit } tournaments running, which is the most. One must end first.
tournament-too-many-yours = You are in { $limit } tournaments, which is the most. One must end first.
tournament-not-entered = You are not in this tournament.
tournament-removed-you = The organiser has removed you from this tournament.
tournament-person-gone = They are no longer in the tournament.
tournament-partner-taken = They have a partner already, or have left.
tournament-too-few = A tournament needs at least two sides. Wait for somebody else to press Join.
tournament-sides-short = Places still empty: { $missing }. Wait for more people, or let bots fill them under Organiser.
tournament-organiser-only = Only { $name }, who organises this tournament, or an admin of its chat can do that.
tournament-not-called = That call is over. Press My match on the tournament's message to see where you stand.
tournament-cards-decided = The cards have decided that match already. It cannot be awarded the other way.
tournament-own-match = Your own match has been dealt, so only the cards can win it for you.
tournament-place-stands = That player has no match left to play, so their place stands.
tournament-tie-decided = That match is decided already.
tournament-not-in-play = That match is not being played now.
tournament-league-too-large = A round robin takes up to { $limit } sides, and there would be { $sides }. Choose another format under Organiser.
tournament-time-passed = That time has passed, or is too far off. Choose another.
tournament-undo-nothing = That has been taken back already, or is no longer the last ruling.
tournament-undo-too-late = It is too late: cards that depend on it have been dealt.
tournament-late-no-bye = This knockout has already started and has no place left: no bye is unused, and no computer's or dropout's seat is free.
tournament-late-last-round = This tournament is in its last round, so there is nothing left for you to play.
tournament-late-full = This tournament has already started and is full: it takes 64 people, and a round robin 8 sides.
tournament-late-dropped = You dropped out of this tournament, and cannot come back.
tournament-late-refused = The organiser has not let you in this time.
tournament-late-many = Several people are waiting for the organiser's answer. Try again soon.
tournament-late-place-gone = That place is no longer free. If there is another, it is offered in a moment.
tournament-late-needs-partner = Bots are off, so they need a partner. Press again once somebody else has asked to play.
competition-table = This is a tournament's table: it has no host, hints, free seats or rematch.

## In /stats

stats-titles = 🏆 Tournaments won: { $titles }. The last: { $game }, field of { $sides }, { $day }
