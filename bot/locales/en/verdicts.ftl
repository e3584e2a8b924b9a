# A last screen joins these: "A loss for Ana: gave the match up."

counts-as =
    { $result ->
        [win] A win for { $names }
        [loss] A loss for { $names }
        [draw] A draw for { $names }
       *[void] Not rated for { $names }
    }
because-late =
    { $count ->
        [one] was not there for the first deal
       *[other] were not there for the first deal
    }
because-decided = the match was already decided
because-early = the match had barely begun
because-early-again = giving up on the first cards is free only once a day
because-gave-up =
    { $count ->
        [one] gave the match up
       *[other] they gave the match up
    }
because-removed = removing a player gives the match up
because-away =
    { $count ->
        [one] was away at the end
       *[other] were away at the end
    }
because-side-gave-up = a partner gave the match up
because-stopped = stopped before it was decided
because-helped = no gain after a hint, or when a computer makes most moves
because-newcomer = no gain against somebody who joined in mid-match
because-stand-in = a computer finished for the other side, and won
because-forfeit = the other side gave up
because-as-it-stood =
    { $count ->
        [one] was behind when the match was given up
       *[other] were behind when the match was given up
    }
host-end-free = You have yet to make a move, so this one is free. Doing it again within a day counts as a loss.
