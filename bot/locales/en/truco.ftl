truco-vira = Vira { $vira } · Manilhas { $manilhas }
truco-manilhas = Manilhas { $manilhas }
truco-worth = Worth { $stake }
truco-why-tied = Three ties
truco-why-tie = A tie, settled by the { $trick }
truco-why-tricks =
    { $lost ->
        [0] In two straight tricks
       *[1] In the third trick
    }
truco-why-run =
    { $who ->
        [you] You ran
       *[single] { $names } ran
    }
truco-why-fold =
    { $who ->
        [you] You folded
       *[single] { $names } folded
    }
truco-why-zap = With the zap
truco-tricks = Tricks: { $tricks }
truco-trick-number =
    { $number ->
        [1] first trick
        [2] second trick
       *[3] third trick
    }
truco-trick-taken =
    { $who ->
        [you] You take the { $trick }
       *[single] { $names } takes the { $trick }
    }
truco-trick-tied =
    { $next ->
        [2] A tie! The second trick decides
        [3] Tied again! The third decides
       *[0] A tie!
    }
truco-tie = tie
truco-accepted = { $name } accepted { $call }
truco-hand-of-11 = Mão de onze
truco-hand-of-10 = Mão de dez
truco-iron = Mão de ferro
truco-call-3 = Truco
truco-call-4 = Truco
truco-call-6 = Seis
truco-call-9 = Nove
truco-call-10 = Dez
truco-call-12 = Doze
truco-shout = { $call }!
truco-answer-you = 🔥 { $raiser } calls { $call }! Accept to play for { $asked }, or run and they get { $stake }.
truco-answer-other = 🔥 { $raiser } calls { $call }! { $name } to answer
truco-eleven-you = 👉 { $hand }, and { $leader } leads. Play for { $asked }, or fold and give up { $stake }.
truco-eleven-other = ⏳ { $hand }, and { $leader } leads. { $name } to play or fold
truco-blind = Mão de ferro: nobody sees their cards.
truco-partner-cards = Your partner's cards: { $cards }
truco-sign-zap = 😉 { $name } winks: the zap
truco-sign-copas = 🤨 { $name } raises the eyebrows: copas
truco-sign-espadilha = 😗 { $name } has tongue in cheek: the espadilha
truco-sign-pica_fumo = 😛 { $name } shows the tongue: the pica-fumo
truco-sign-three = 🤷 { $name } lifts a shoulder: a 3
truco-sign-none = 😐 { $name } makes no sign
truco-points =
    { $points ->
        [1] 1 point
       *[other] { $points } points
    }

truco-button-accept = ✅ Accept
truco-button-run = 🏃 Run
truco-button-play = ✅ Play
truco-button-fold = 🏳️ Fold
truco-button-cover = 🙈 Face down
truco-button-down = 🙈 { $card }
truco-button-pick = Card { $place }

## Words inside pictures

truco-showcase-vira = Vira
truco-showcase-manilhas = Manilhas
truco-signed-zap = zap
truco-signed-copas = copas
truco-signed-espadilha = espadilha
truco-signed-pica_fumo = pica-fumo
truco-signed-three = a 3
truco-status-answer = Your answer?
truco-status-eleven = Play or fold?
truco-stake = worth
truco-banner-asks =
    { $who ->
        [you] You ask for { $asked }
       *[single] { $names } asks for { $asked }
    }
truco-banner-leads = { $name } leads
truco-banner-blind = Nobody sees their cards

## Pages of the rules

rules-truco-cards =
    Two teams, three cards each. The first team to 12 points wins.

    From strongest: 3, 2, A, K, J, Q, 7, 6, 5, 4. Suits do not count.

    One card, the vira, is turned up. The next stronger rank is the manilha; after a 3 it is the 4. The four manilhas beat everything, in this order: ♣️ ♥️ ♠️ ♦️. Your hand marks them with ★.
rules-truco-tricks =
    Play any card. The strongest takes the trick and leads the next. Two tricks take the hand.

    Equal best cards from both teams tie the trick, and its leader leads again. Equal cards from two partners are no tie: the first of them leads.

    First trick tied: the next trick that is taken decides.
    Second or third tied: whoever took the first wins.
    All three tied: nobody scores.
rules-truco-stakes =
    A hand is worth 1. On your turn, before your card, you may raise it a step: Truco 3, Seis 6, Nove 9, Doze 12.

    The next opponent answers for their team:
    Accept: play on for the new value.
    Run: the hand ends, and the raisers score what it was worth before.
    Raise: accept, and ask for the next step at once.

    A team may not raise twice in a row. If your partner is a computer you answer for it, and it tells you what it would do.
rules-truco-house =
    The host turns these on in the lobby.

    Mão de onze: a team on 11 sees each other's cards and who leads, then plays for 3 or folds and gives up 1. Nobody may raise.

    Mão de ferro, at 11 all: the hand is worth 1, and everyone picks their cards unseen.

    Face down: from the second trick you may cover your card. It loses to any other, and stays secret.

    Two players: one against one, by the same rules.
rules-truco-regions =
    Paulista turns on mão de onze, face down and signs. Mineiro has those too, and these changes:

    There is no vira. The manilhas are always 4♣️, 7♥️, A♠️ and 7♦️, in that order.
    A hand is worth 2: Truco 4, Seis 6, Dez 10, Doze 12.
    Mão de dez comes at 10: play for 4, or fold and give up 2. At 10 all, the mão de ferro is worth 2.

    Manilha velha: those four manilhas, with the usual stakes.

    Baralho limpo: only Q, J, K, A, 2 and 3, so a turned 3 makes the queens manilhas. Fixed manilhas stay in the pack.
rules-truco-signs =
    With signs on, your hand shows the sign for the best card that your partner still holds:

    😉 a wink: the zap, the best manilha
    🤨 raised eyebrows: copas, the second
    😗 tongue in cheek: the espadilha, the third
    😛 tip of the tongue: the pica-fumo, the fourth
    🤷 a shoulder: a 3

    Signs are always true, and the other team never catches them. There are none in the mão de ferro.

    Under Talk you can say a few things to your partner alone. Each is about their next card, and a computer does as you ask unless that is plainly bad. When your partner is asked to answer a raise, you may accept or raise for you both, or advise running.
rules-truco-pack =
    From a 52-card pack, take out the 8s, 9s, 10s and jokers. That leaves 40 cards.

    Mind that the jack beats the queen.

    For baralho limpo take out the 4s, 5s, 6s and 7s too. With fixed manilhas, keep 4♣️, 7♥️ and 7♦️.
rules-truco-tips =
    Fight for the first trick: it settles every tie.

    Do not overtake your partner, and with a trick in hand keep your best card for the third.

    Count the manilhas and 3s that have gone.

    Bluff now and then, or nobody will ever pay you. Mind the score: when running would lose the match, accept.

## Achievements

achievement-zap = Zap
achievement-zap-how = Truco: take the deciding trick with the club manilha, at a stake of 6 or more.
achievement-blefe = Blefe
achievement-blefe-how = Truco: make them run while you hold no manilha, 3 or 2.
achievement-doze = Doze
achievement-doze-how = Truco: win a hand worth 12.
achievement-lavada = Lavada
achievement-lavada-how = Truco: win a match to nil.
achievement-virada = Virada
achievement-virada-how = Truco: win a match from 8 or more behind.

## Statistics

stats-raises = Raises: { $made } made, { $accepted } accepted, { $run } run from
truco-said-accept = I accept!
truco-said-run = I run
truco-said-play = We play
truco-said-fold = We fold
truco-answer-either = 🔥 { $raiser } calls { $call }! You or { $name } may answer
truco-points-to =
    { $who ->
        [you] { $points } to you
        [we] { $points } to us
        [they] { $points } to them
       *[other] { $points } to { $names }
    }
