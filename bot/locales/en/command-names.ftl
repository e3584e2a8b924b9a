## Each command's names, of a-z alone, with the one for menus first. All work in every language.

command-join-name = join
command-quick-name = quick
command-table-name = table
command-hand-name = hand
command-leave-name = leave
command-resume-name = resume
command-say-name = say
command-pause-name = pause
command-tables-name = tables
command-tournament-name = tournament
command-leaderboard-name = leaderboard
command-stats-name = stats
command-achievements-name = achievements
command-history-name = history
command-rules-name = rules
command-settings-name = settings
command-privacy-name = privacy
command-forgetme-name = forgetme
command-help-name = help
