button-options-house = 📜 House rules
button-options-time = ⏱ Time
button-options-own = ✏️ Name, deck
options-own = { $host } chooses the rules. What is below, each player chooses alone.

## A choice's values, three to a row

value-rules-simple = Simple
value-rules-paulista = Paulista
value-rules-mineiro = Mineiro
value-level-easy = Easy
value-level-normal = Normal
value-level-hard = Hard
value-best_of-1 = 1 hand
value-best_of-3 = Best of 3
value-best_of-5 = Best of 5
value-hands-5 = 5 hands
value-hands-10 = 10 hands
value-series-1 = 1 match
value-series-3 = Best of 3
value-series-5 = Best of 5
value-pace-relaxed = Relaxed
value-pace-normal = Normal
value-pace-fast = Fast
value-clock-30 = 30 s
value-clock-60 = 60 s
value-clock-180 = 3 min
value-clock-86400 = A day
value-clock-0 = No clock

## What each choice means, after its present value

about-rules = Paulista adds mão de onze, face-down cards and signs to Simple. Mineiro also fixes the manilhas, and a hand is worth 2.
about-players-truco = Four play in pairs.
about-players-briscola = Four or six play in teams. Five play chiamata.
about-level = How well they play the free seats.
about-best_of = In best of 3, two hands win the match.
about-hands = The highest total after them wins.
about-series = In best of 3, rematches go on until a side has won two.
about-clock = For each turn; then a computer moves for you. With a day or no clock, a match can last days.
about-pace = How fast computers play, and how long a result stays.
about-eleven = One hand from winning, partners see each other's cards, then play or fold.
about-face_down = From the second trick you may hide your card.
about-signs = You see the sign for your partner's best card.
about-mineiro = Fixed manilhas, and stakes of 2, 4, 6, 10 and 12.
about-fixed_manilhas = No vira: the manilhas are always the same four cards.
about-clean_deck = No 4 to 7, except fixed manilhas.
about-running_points = The points taken are shown during the hand.
about-signals = You see signs for what your partner holds.
about-show_last = Once the stock is gone, partners see each other's cards.
about-swap = The 7 or the 2 of trumps may be swapped for the turned card.
about-must_bid = If all the others pass, the last player must bid.
## Change game, and the name at the table

button-deal = ▶️ Deal
button-open-table = ▶️ Open table
button-name = ✏️ Name
button-keep-name = Keep this name
name-title = Your name at the table
name-ask = At the table you are { $name }. Write the name that you want.
