## Boards and hands

your-turn = 👉 Your turn
turn-of = ⏳ { $name } to play
turn-hurry = ⏰ { $seconds } s left, then a computer plays for you.
turn-hurry-slow = ⏰ { $left } left, then a computer plays for you.
your-cards = Your cards: { $cards }
your-lead = 👉 Your turn: you lead
dealt-by = { $dealer } dealt, { $leader } leads
order-of-play = Order of play: { $names }
on-the-table = On the table: { $plays }
last-trick-taken = Last trick to { $name }
last-trick-tied = Last trick tied
no-trick-yet = No trick has been played yet.
previous-hand = Last hand: { $result }
match-won =
    { $who ->
        [you] You win the match!
        [we] We win the match!
        [they] They win the match
        [single] { $names } wins the match
       *[several] { $names } win the match
    }
match-drawn = The match is a draw
paused = ⏸ Paused. Press Resume or send /resume within 30 days.
rematch-wanted = 🔁 { $name } wants a rematch.
no-longer-seated = You are no longer at this table.
closed-expired = This table was idle for too long, and has closed.
closed-ended = This table was ended.
closed-empty = Everyone left, so this table has closed.
notice-away = 🤖 A computer is playing for { $names }.
notice-missed = ⌛ Time ran out for { $names }, so a computer moved.
notice-waiting = 🪑 Sitting down at the next deal: { $names }.
notice-unreachable = ✉️ { $names }: I cannot message you. Press My hand to see your cards.
reminder = ⏰ Your turn at { $table }.
reminder-in-chat = your turn at { $table }.
reminder-seat-lost = 🤖 Your time ran out twice at { $table }, so a computer is playing for you. Take your seat back before the match ends, or it counts as a loss.
hint = 💡 Hard would choose: { $move }
hint-warning = 💡 After a hint, this match can gain you no rating and no achievement. A loss still counts.

## Words inside pictures: short, and without emoji

scene-your-turn = Your turn
scene-turn-of = Turn: { $name }
scene-press-again = Press again
scene-paused = Paused
scene-hurry = { $seconds } s left!

## Buttons

button-my-hand = 🃏 My hand
button-mute = 🔇 Mute table talk
button-last-trick = Last trick
button-rematch = 🔁 Rematch
button-resume = ▶️ Resume
button-take-seat-back = Take my seat back
button-talk = 💬 Talk
button-back = ↩️ Back
button-hint = 💡 Hint
button-hint-yes = Show the hint
button-go-private = Open private chat
button-show-cards = 👀 Show my cards
button-already-played = ✔️ You have already made this move: { $move }

## Answers

press-again = Press it again to confirm.
board-posted = The board is at the bottom of the chat.
hand-posted = Your hand is at the bottom of the chat.
hand-won =
    { $who ->
        [you] You take the hand
        [we] We take the hand
        [they] They take the hand
        [single] { $names } takes the hand
       *[several] { $names } take the hand
    }
hand-nobodys = Nobody takes the hand
seat-taken-back = The seat is yours again.
left-lobby = You have left table { $code }.
left-match = A computer plays for you at { $code }. Take your seat back before the match ends, or it counts as a loss.
left-paused = Table { $code } is paused. Send /resume within 30 days, or it counts as a loss.
which-table-hand = Which table's hand?
which-table-leave = Which table do you want to leave?
which-table-back = Which table do you want to go back to?
go-private = { $name }, this continues in our private chat.
go-private-hand = { $name }, your cards are in our private chat.
names-and = { $first } and { $last }
side-ours = Us
side-theirs = Them
cards-shown = 👀 { $name } shows { $cards }
show-too-late = That hand has been gathered up, so its cards cannot be shown.
typed-unclear = Nothing was played: { $number } could be your { $card }, or the card in that place. Press the one that you mean.
event-played =
    { $who ->
        [you] You played { $card }
       *[single] { $names } played { $card }
    }
event-drew =
    { $who ->
        [you] You drew { $card }
       *[single] { $names } drew { $card }
    }
button-more = ⚙️ More
