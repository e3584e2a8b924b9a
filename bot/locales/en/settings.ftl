# This language's own name for itself.
language-name = English

command-settings = Language, deck, text only, your name at the table
argument-settings = To change your name at the table: name Zé

settings-title = ⚙️ Your settings
settings-chat-title = ⚙️ This chat's settings
settings-chat-intro = These change the board that everyone here sees, and only an admin may set them. Your hand follows your own settings.
settings-name = Name at the table: { $name }
settings-name-how = To change it, send /settings name Zé
# The word after /settings. Every language's is understood from everyone.
settings-name-keyword = name
settings-board = The board in a group has settings of its own: an admin changes them with /settings there.
settings-which-language = Which language?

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

setting-about-language = Automatic follows the app.
setting-about-deck = The suits in Briscola.
setting-about-pictures = No pictures, for screen readers and slow lines.
setting-about-confirm = One press lifts a card, a second plays it.
setting-about-signs = Your partner's, in Briscola for four.
setting-about-muted = What others send with /say.
setting-about-hidden = Your place on the overall one.

settings-button-mine = 👤 My own settings
settings-button-chat = 👥 This chat's settings
settings-button-reset-name = Reset my name

## Answers: at most 200 characters

settings-go-private = { $name }, your settings are in our private chat.
settings-name-set = At the table you are now { $name }.
settings-name-too-long = A name may have up to { $limit } characters.
settings-name-blank = A name needs something that can be seen.
settings-name-computer = That name would pass for a computer's. Please choose another.
settings-name-reserved = That is what I call people who have left or who hide. Pick another name.
settings-argument-wrong = Send /settings alone, or /settings name Zé to change your name at the table. /settings name puts your own back.
settings-admins-only = Only an admin can change this chat's settings. Send /settings for your own.
