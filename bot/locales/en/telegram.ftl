## Said in private or in an alert, to somebody whose answer a group has refused

telegram-cannot-post = I may not write in the group. Ask an admin to let me send messages and photos, or play with me in private.
telegram-topic-closed = That topic is closed, so I cannot write in it. Ask an admin to reopen it, or use another topic.
