command-privacy = What is stored about you
privacy-title = 🔒 Privacy
privacy-notice =
    I store your name, username, account id, language and settings, and your matches with their moves, ratings and achievements, until you erase them.
    For a chat I store its id, settings, leaderboards and who wants word of new tables, until { $days } days after I am removed from it.
    For a tournament I store who entered and its results, until { $days } days after it ends; titles stay with your statistics.
    A guest at the live table has a name, a language and a pass in their browser, and is erased after { $days } days away.
    Talk at a slow game is kept until the others have seen it. I keep no other conversation and no voice message, and there is no advertising or tracking.
    Other players see your name, rating and statistics. You can change your name, or leave the overall leaderboard, in /settings.
    Whoever runs this bot holds the database.
privacy-erase = Erase my data
