hold-cut-off = 📡 I cannot reach { $name } right now, so their clock is stopped.
hold-stranded = 📡 I cannot reach { $name }. You can wait, or call the match off with no penalty.
button-call-off = Call off the match
call-off-refused = The match can go on, so it cannot be called off.
