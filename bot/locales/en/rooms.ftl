## Commands

command-join = Take a seat by room code, from any chat
argument-join = The six characters on the table's lobby
command-quick = Play with whoever else is waiting
argument-quick = Which game
command-say = Say something to your table
argument-say = Up to 140 characters

## Joining and inviting

join-needs-code = Send /join with the table's six-character code, or try /quick for a match with strangers.
join-not-a-code = That is not a room code: there is no table with that code. A code has six letters and digits.
join-too-many-guesses = Too many wrong codes. Try again in { $minutes } min, or press Join on the table's board.
join-removed = The host removed you from table { $code }, so you cannot sit there again.
lobby-locked = 🔒 Locked: nobody else can join.
button-invite = 🔗 Invite
invite-title = Invite friends to { $game }, room { $code }
invite-how = They send { $command } to me, from any chat on Discord or Telegram.
invite-link = One tap on { $platform }: { $link }
invite-message = Come and play { $game }! Send { $command } to the Carteado bot.
invite-locked = 🔒 The room is locked. Its host must unlock it first.
button-invite-link = Take a seat on { $platform }
button-invite-whatsapp = Share on WhatsApp

## The host's menu

button-host = ⚙️ Host
host-title = ⚙️ { $game }, table { $code }
host-or-admin-only = Only the host, { $name }, or an admin of the table's chat can do that.
host-starts = Only the host, { $name }, can start. If they stay silent for 3 minutes, press Start again to take over.
host-person-gone = That player cannot be moved or removed now. Open the menu again.
host-move-whom = Who changes seat?
host-move-where = Where does { $name } sit? Whoever is there swaps with them.
host-remove-whom = Who leaves the table? They cannot come back to it.
host-remove-warning = A computer takes the seat. Who had walked away keeps their loss. Removing somebody who has played from the start and is still here counts as giving the match up.
host-removed-you = The host removed you from table { $code }.
host-locked = 🔒 Locked: nobody else can join.
host-unlocked = 🔓 Unlocked: anyone with the code can join.
host-end-sure = End this table for everyone?
host-end-warning = It counts as a loss for your side, unless you have already won.
host-ended = Table { $code } has been ended.
host-closed = ⚙️ The menu of table { $code } is closed.
button-host-seats = 🔀 Move people
button-host-remove = ✖️ Remove
button-host-lock-1 = 🔒 Lock
button-host-lock-0 = 🔓 Unlock
button-host-voice-1 = 🎙 Turn voice on
button-host-voice-0 = 🎙 Turn voice off
button-host-notes-1 = 🎙 Turn voice on
button-host-notes-0 = 🎙 Turn voice off
button-host-end = 🛑 End table
button-host-end-yes = Yes, end it
button-host-done = Done

## Quick match

quick-which = Which game do you want to play with whoever else is waiting?
quick-match = { $game } for { $players }
quick-title = 🔎 Quick match: { $match }
quick-waiting = Players so far: { $waiting } of { $players }.
quick-soon = If the table is not full in half a minute, I will offer computers.
quick-offer = Keep waiting, or start now with computers in the free seats.
quick-queued = { $name }, you are in for a quick match. It goes on in our private chat.
quick-found = Your { $game } table is ready: { $code }.
quick-cancelled = You have left the queue.
quick-expired = The table did not fill, so you have left the queue. Send /quick to try again.
quick-not-waiting = You are not in the queue. Send /hand if your match has begun, or /quick to find one.
button-quick-computers = 🤖 Play with computers
button-quick-cancel = Cancel

## Table talk

say-what = Write your message after /say, in up to { $limit } characters.
say-too-long = That is over { $limit } characters, so nothing was sent. Shorten it and send it again.
say-which = You are at several tables. Put the code first: /say { $code } and then your message.
said = Your table can read it.
said-while-muted = Your table can read it. You have table talk muted, so you will see no answer.
talk-too-fast = Not so fast: that was not sent. Try again in { $seconds } s.
talk-muted = Table talk is muted for you.
talk-unmuted = Table talk is on again.
button-unmute = 🔔 Unmute table talk

## Voice

button-voice = 🎙 Voice
voice-off = Voice is off.
voice-channel-open = The voice channel is open: press Voice on the board. It is removed after the match.
voice-notes-passed = Voice notes sent to me now reach the table's other Telegram players.
voice-notes-on = 🎙 Send me a voice note in private, and the table's Telegram players hear it.
voice-forbidden = I may not make a voice channel here. Ask an admin to give me Manage Channels, then try again.
voice-failed = Discord did not make the voice channel. Please try again in a moment.
voice-none-for-minutes = Discord lets me make no more voice channels here for now. Try again in { $minutes } min.
voice-none-for-hours = Discord lets me make no more voice channels here for now. Try again in { $hours } h.
voice-too-often = You have opened several voice channels just now. Try again in ten minutes.
voice-needs-server = A Discord voice channel needs a table that was opened in a server.
voice-is-off = Voice is off at your table, so nobody heard that. Its host, { $name }, can turn it on.
voice-nobody-listens = Nobody heard that: your table has no other Telegram player who is listening.
voice-note-refused = { $name } did not get that: Telegram will not let me send them voice notes.
voice-which = You are at several tables. Send the voice note as a reply to one table's hand.
voice-note-from = 🎙 { $name }, at table { $code }

## Playing by number

button-peek = 👀 Peek at my cards
board-look-first = Nothing was played. Press Peek first: the numbers stand for the cards that it shows you.
board-already-played = Card { $number } has already been played. Press Peek to see your hand as it is now.
board-call-outdated = The table has moved on since that button was shown, so nothing was played. Press Peek to see what you are asked.
number-too-high =
    { $cards ->
        [0] You had no cards left when you last looked, so nothing was played.
        [one] You had one card when you last looked, so only 1 can be played.
       *[other] You had { $cards } cards when you last looked. Choose from 1 to { $cards }.
    }
typed-look-first = Nothing was played: your new hand has not reached you yet.
typed-already-played = Card { $number } has already been played. Your new hand is on its way.
typed-which = You are playing at several tables. Send the number as a reply to one table's hand, or press the card.
