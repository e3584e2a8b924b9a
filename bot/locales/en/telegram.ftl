## Said in private, to somebody whose answer a group has refused

telegram-cannot-post = I may not write in that group. Ask an admin to let me send messages and photos there, or play here with /start.
telegram-topic-closed = That topic is closed, so I cannot write in it. Ask an admin to reopen it, or use another topic.
