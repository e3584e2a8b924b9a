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

review-place = Hand { $hand }, trick { $trick }
review-place-trick = Trick { $trick }
review-place-opening = Hand { $hand }, before the first card
review-chart-title = Your chance of winning
review-chart-subtitle = As seen with every hand face up
review-chart-hands = Hand
review-chart-tricks = Trick

review-no-mistakes = 👏 No mistakes: on what you could see, none of your decisions was clearly wrong.
review-button-hands = 🃏 All cards face up

review-question = You chose { $played }. Can you find something better?
review-button-answer = 💡 Show the answer
review-button-face-up = 🃏 Face up
review-tried-best = ✅ { $tried } is the one!
review-tried-sound = ✅ { $tried } is about as good as the best.

review-column-played = Played
review-column-held = In hand
review-button-hand = Hand { $hand }
review-button-next-hand = Next hand ⏭

review-turned = { $place }: here the match turned.
review-mattered-most = { $place }: this is what mattered most.
review-bluff-worked =
    { $who ->
        [you] 🎭 You raised with nothing better than { $card }: a bluff, and it worked.
       *[single] 🎭 { $names } raised with nothing better than { $card }: a bluff, and it worked.
    }
review-bluff-failed =
    { $who ->
        [you] 🎭 You raised with nothing better than { $card }: a bluff, and nobody ran.
       *[single] 🎭 { $names } raised with nothing better than { $card }: a bluff, and nobody ran.
    }
review-luck-great = 🍀 The cards were very kind to you.
review-luck-good = 🍀 The cards were a little on your side.
review-luck-even = ⚖️ The cards favoured nobody much: it came down to play.
review-luck-bad = 🌧 The cards were a little against you.
review-luck-awful = 🌧 The cards were hard on you.
review-luck-overcome = 💪 The cards were against you, and you won all the same.
review-luck-wasted = 🍀 The cards were on your side: this one could have been won.
review-lessons = To take with you
review-more-mistakes =
    { $count ->
        [1] One more is marked 💡 among the open cards.
       *[other] { $count } more are marked 💡 among the open cards.
    }
review-button-lesson = Lesson { $rank }
review-lesson = Lesson { $rank }
review-tried-bad = ❌ { $tried } is not it.
review-better = You chose { $played }. Better: { $better }
review-button-chart = 📈 Ups and downs
review-chart-won = Won
review-chart-lost = Lost
review-chart-legend = The higher the line, the nearer you were to winning.
review-chart-marks = The numbers are your lessons.
review-column-dealt = Dealt
