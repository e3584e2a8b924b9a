button-review = 🔍 Review
button-review-number = 🔍 Review { $number }
review-title = 🔍 Review: { $table }
review-go-private = { $name }, your review is in our private chat.
review-working = ⏳ Working on your review. It will appear here in a moment.
review-failed = The review could not be finished.
review-button-retry = 🔁 Try again

review-in-play = That match is still in play. A review shows every card, so it has to wait for the end.
review-not-yours = Only those who played a match can review it. /history lists yours.
review-busy = Many reviews are waiting just now. Try again in a minute.
review-too-many = That is a lot of reviews in a row. The next can start in { $minutes } min.

review-percent = { $figure }%
review-place = Hand { $hand }, trick { $trick }
review-place-trick = Trick { $trick }
review-place-opening = Hand { $hand }, before the first card
review-chart-title = Your chance of winning
review-chart-subtitle = As seen with every hand face up
review-chart-hands = Hand
review-chart-tricks = Trick

review-cause-luck-good = Luck counted for more than play, and it was on your side.
review-cause-luck-bad = Luck counted for more than play, and it was against you.
review-cause-play-good = Play counted for more than luck, and it went your way.
review-cause-play-bad = Play counted for more than luck, and it went against you.
review-cause-neither = Neither luck nor play tipped this match.
review-luck-and-play = Your chance began at { $start }. Summed over the match, in percentage points: the cards { $luck }, everybody's decisions { $play }.
review-no-mistakes = 👏 No mistakes: on what you could see, none of your decisions was clearly wrong.
review-mistakes =
    { $count ->
        [1] One mistake, and the chance that it cost:
       *[other] { $count } mistakes, and the chance that each cost:
    }
review-worst-mistakes = The worst three of your { $count } mistakes, and the chance that each cost:
review-button-mistake = Mistake { $rank }
review-button-hands = 🃏 All cards face up

review-mistake = Mistake { $rank }
review-question = You chose { $played }. Can you find something better?
review-button-answer = 💡 Show the answer
review-button-face-up = 🃏 Face up
review-tried-best = ✅ { $tried } is the one!
review-tried-sound = ✅ { $tried } is about as good as the best.
review-tried-bad = ❌ { $tried } would leave you { $chance }.
review-better = Best: { $better }, with a { $chance } chance of winning.
review-played = You chose { $played }, with { $chance }: it cost { $cost }.
review-exact = Worked out exactly, with best play from there on.
review-estimated = Estimated from what you could see.

review-column-played = Played
review-column-held = In hand
review-button-hand = Hand { $hand }
review-button-next-hand = Next hand ⏭
