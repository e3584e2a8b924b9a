## Tallies and series

option-series = Series of { $value }
option-series-1 = Single match
tally = 🧮 So far: { $score }
series-score = 🧮 Series of { $matches }: { $score }
series-next = ▶️ The next match is dealt in { $seconds } seconds.
series-stopped = ✋ { $name } has stopped the next deal. Rematch goes on with the series.
series-too-late = No match is about to be dealt here. One that has begun can be paused with /pause.
button-series-stop = ✋ Stop
series-won = 🏆 The series goes to { $names }!

## /tables

command-tables = The open tables here, and today's results
tables-open = 🪑 Open tables
tables-none = None. Open one with /truco or /briscola.
tables-more = … and { $count } more
tables-lobby = { $seated } of { $seats } seated
tables-playing = playing
tables-paused = paused
tables-today = 🏁 Today
tables-no-results = No match has ended here yet.
button-watch-1 = 🔔 Tell me of new tables
button-watch-0 = 🔕 Do not tell me
watch-on = When a table opens here I will mention you, at most once in 3 hours. Stop it under that message or in /tables.
watch-off = I will not mention you when a table opens here.
watch-full = { $limit } people here are told of new tables already, which is the limit. /tables shows what is open.
watch-opened = 🔔 { $host } has opened a table ({ $table }). Who plays?

## A lobby that lasts the day

lobby-full = The table is full: { $host } can press Start.
lobby-filled = 🪑 Your table is full ({ $table }). { $host } can press Start.
lobby-closing = ⌛ A table that has not started ({ $table }) closes in { $left }.
button-keep-open = Keep it open
lobby-kept = It stays open for another day.
lobby-kept-already = A lobby can be kept open only once. Start it, or open another.

## A pause, or another clock, by agreement

command-pause = Propose a pause, or another clock
which-table-proposals = At which table?
button-propose = ⏸ Pause, clock
button-agree = 👍 Agreed
agree-title = What do you propose at { $code }?
agree-how = Everyone at the table must agree, and until then play goes on. Pauses left: { $left } of { $limit }.
agree-proposed = ✋ { $name } proposes “{ $proposal }”. Yet to answer: { $names }.
agree-asked = ✋ It needs the others' yes. Until then, play goes on.
agree-done = 👍 Everyone agrees.
agree-declined = Nothing changes.
agree-alone = Nobody else is at the table, so no clock runs. Take your time, or /leave and /resume later.
agree-away = A computer is playing for you. Take your seat back first, with /resume.
agree-gone = That is no longer open. Send /pause to propose something.
agree-one-at-a-time = Another proposal is waiting for its answers. One at a time.
agree-no-pauses = This match has had its { $limit } pauses. You can still propose a longer clock.
agree-too-often = You have just proposed several things. Try again in { $minutes } min.
pause-for = ⏸ Pause for { $length }
pause-on = ⏸ Paused until everyone presses Resume, or the time is up
pause-waits = Not back yet: { $names }.
pause-ready = Play goes on once everyone is back, or when the pause ends.
pause-holds = The match is paused until everyone presses Resume, or the pause ends.

## The queue at a full table

button-next = 🙋 I'm next
button-next-with = 🤝 With { $name }
button-next-leave = Quit the line
queue-line = 🙋 In line: { $names }
queue-next = 🙋 Next to play: { $names }.
queue-next-instead = 🙋 Next to play: { $names }, in place of { $losers }.
queue-joined = You are no. { $place } in line. The winners stay, and I will call you when a seat is yours.
queue-call = A seat is yours. Press I'm next to take it, or it soon goes to the next in line.
queue-passed-over = You did not answer, so your seat at { $code } has gone to somebody else. I'm next puts you in line again.
queue-left = You are no longer in line.
queue-not-in = You are not in line at this table.
queue-full = { $limit } people are in line already. Open another table with /truco or /briscola.
queue-partner-gone = They are no longer alone at the end of the line. Press I'm next to queue by yourself.
