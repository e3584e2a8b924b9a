# This language's own name for itself.
language-name = English

command-settings = Language, deck, time zone, your name at the table
argument-settings = To change your name at the table: name Zé

settings-title = ⚙️ Your settings
settings-chat-title =
    ⚙️ { $chat ->
        [server] This server's settings
       *[group] This group's settings
    }
settings-chat-intro = These change the board that everyone here sees, and only an admin may set them. Your hand follows your own settings.
settings-name = Name at the table: { $name }
# The word after /settings. Every language's is understood from everyone.
settings-name-keyword = name
settings-board =
    The board in a { $chat ->
        [server] server
       *[group] group
    } has settings of its own: an admin changes them with /settings there.
settings-which-language = Which language?
settings-which-zone = Which time zone?
settings-zone-how = For another, name its city: /settings timezone Tokyo
settings-zone-keyword = timezone

## A setting and its value, as a button shows them

setting-language = Language: { $language }
setting-language-automatic = Automatic
setting-deck-italian = Deck: Italian
setting-deck-french = Deck: French
setting-pictures-1 = Text only: off
setting-pictures-0 = Text only: on
setting-confirm-1 = Confirm: on
setting-confirm-0 = Confirm: off
setting-signs-1 = Signals: shown
setting-signs-0 = Signals: hidden
setting-muted-1 = Table talk: muted
setting-muted-0 = Table talk: on
setting-hidden-1 = Leaderboard: hidden
setting-hidden-0 = Leaderboard: shown
setting-time-zone = Time zone: { $city }
setting-zone-automatic = By language
setting-topic-any = Tables: in any topic
setting-topic-here = Tables: only in this topic
setting-topic-another = Tables: only in another topic

setting-about-language = Automatic follows the app.
setting-about-deck = The suits in Briscola.
setting-about-pictures = No pictures, for screen readers and slow lines.
setting-about-confirm = One press lifts a card, a second plays it.
setting-about-signs = Your partner's, in Briscola for four.
setting-about-muted = What others send with /say.
setting-about-hidden = Your place on the overall leaderboard.
setting-about-time-zone = For dates, and for when a month ends.

settings-button-mine = 👤 My own settings
settings-button-chat =
    👥 { $chat ->
        [server] This server's settings
       *[group] This group's settings
    }
settings-button-reset-name = Reset my name
settings-button-topic-1 = 📌 Tables only here
settings-button-topic-0 = 📌 Tables anywhere
settings-button-season = 🏆 Close the season

## Answers: at most 200 characters

settings-go-private = { $name }, your settings are in our private chat.
settings-name-set = At the table you are now { $name }.
settings-name-too-long = A name may have up to { $limit } characters.
settings-name-blank = A name needs something that can be seen.
settings-name-computer = That name would pass for a computer's. Please choose another.
settings-name-reserved = That is what I call people who have left or who hide. Pick another name.
settings-argument-wrong = Send /settings alone, or /settings name Zé to change your name at the table. /settings name puts your own back.
settings-admins-only = Only an admin can change the settings here. Send /settings for your own.
settings-zone-set =
    { $whose ->
        [chat] The time zone here is now
       *[me] Your time zone is now
    }: { $city }.
settings-zone-unknown = I know no time zone of that name. Try the nearest capital, or a name such as America/Manaus.
tables-in-one-topic = In this group, tables open only in the topic that an admin has chosen for cards. Try there, or play with me in private.
