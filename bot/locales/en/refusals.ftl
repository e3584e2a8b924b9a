## Each is shown in an alert, so it must stay within 200 characters.

anonymous = I cannot tell who you are. Turn off "Remain anonymous", or write as yourself, and try again.
argument-clash = /{ $command } cannot take both { $first } and { $second }. Choose one.
argument-clash-size = /{ $game } is for { $size } players, not { $asked }. Leave out one of the two.
argument-wrong = /{ $command } takes one of these, or nothing: { $choices }.
command-unknown = I do not know that command. /help shows what I can do.
button-unknown = I do not know that button. Send /table or /hand for fresh ones.
link-unknown = That link leads nowhere. Ask for a new one, or send /help.
button-outdated = That button was for an earlier move, so it did nothing. Wait a moment for your hand to catch up.
not-saved = I could not save that, so nothing has changed. Please try again in a moment.
went-wrong = Something went wrong on my side. Send /table or /hand to see where things stand.
cannot-post = I may not post here. Ask an admin to give me View Channel, Send Messages and Attach Files, or play in a DM with me.
overloaded = Every table that I can serve is in use. Please try again in a few minutes.
too-many-tables-yours = You are at { $limit } tables, which is the limit. Finish one, or /leave a lobby, first.
too-many-tables-here = This chat has { $limit } open tables, which is the limit. Finish or end one first.

table-unknown = There is no table with that code. Check it, or open one with /truco or /briscola.
table-broken = Table { $code } cannot be opened, and counts for nobody. Please open a new one.
table-ended = Table { $code } has ended. Open a new one with /truco or /briscola.
table-full = Table { $code } is full. Open another with /truco or /briscola.
table-locked = Table { $code } is locked. Ask its host to unlock it.
seat-lost = Your seat at { $code } was given up, so you cannot rejoin this match.
no-table-here = There is no table here. Open one with /truco or /briscola.
no-table-yours = You are not playing at any table. Open one with /truco or /briscola, or /resume one that you left.
nothing-to-resume = You have no match to resume. Open a table with /truco or /briscola.
not-seated = You have no seat at this table. Press Join if one is free, or open your own with /truco or /briscola.
host-only = Only the host, { $name }, can do that.
already-started = The match has already started.
not-started = The cards have not been dealt yet.
too-many-seated = { $people } people are seated, so the table cannot have { $seats } seats.
rematch-not-yours = Only this match's players can ask for a rematch. Open your own table with /truco or /briscola.
match-paused = The match is paused. Press Resume first.
turn-of-another = It is not your turn: we are waiting for { $name }.
hint-only-alone = Hints are only for matches against computers alone.

## The rules' own reasons

illegal-not-your-turn = It is not your turn.
illegal-hand-over = This hand is over. The next is on its way.
illegal-match-over = The match is over.
illegal-card-not-held = You do not hold that card.
illegal-unknown-action = That is not a move in this game.
illegal-play-or-fold-first = First decide whether to play this hand or fold.
illegal-answer-the-raise-first = First answer the raise.
illegal-nothing-to-answer = There is no call to answer.
illegal-stake-at-its-highest = Doze is the highest stake.
illegal-team-raised-last = Your team raised last. Only the opponents may raise now.
illegal-no-raise-at-eleven = Nobody may raise with a team one hand from winning.
illegal-no-such-unseen-card = In the mão de ferro you pick one of your cards unseen.
illegal-face-down-not-allowed = This table does not allow face-down cards.
illegal-face-down-in-first-trick = No card may be played face down in the first trick.
illegal-bid-or-pass-first = The auction is still on: call a card or pass.
illegal-last-player-must-bid = The others have all passed, so you must call a card.
illegal-rank-must-be-lower = You must call a lower card than the last call.
illegal-points-only-after-the-two = Points can be bid only once somebody has called the 2.
illegal-target-must-be-higher-up-to-120 = You must bid more points than the last call, up to 120.
illegal-name-the-trump-first = First name the briscola suit.
illegal-auction-over = The auction is over: play a card.
illegal-swap-not-allowed = This table does not allow swapping for the turned card.
illegal-turned-card-already-drawn = The turned card has already been drawn.
illegal-take-a-trick-before-swapping = You must take a trick yourself before you swap.
illegal-no-card-to-swap-for-the-turned-one = The 7 of trumps swaps for an Asso, a Tre or a court card; the 2, for a 7, 6, 5 or 4.
