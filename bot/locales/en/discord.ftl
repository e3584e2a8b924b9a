discord-thread-private = This thread is private, and I am not in it. Mention me here with @ to let me in, then try again.
discord-thread-locked = This thread is locked, so I may not post in it. Ask a moderator to unlock it, or play in the channel.
discord-dm-refused = Discord does not let me write to you. In a server that we share, allow direct messages in its privacy settings, or play there with My hand.
discord-post-delayed = Discord has not taken my message yet. I will keep trying.
discord-file-refused = Discord refused the file here. Ask me for it again in a DM.

## The names of commands' options: one word, in lower case

discord-option-players = players
discord-option-code = code
discord-option-game = game
discord-option-text = text
discord-option-player = player
discord-option-change = change
discord-option-rules = rules
discord-about-rules = Which rules to play by
