### Every sentence that a player sees. A phone shows about 34 letters on a line, so the board and
### the buttons say little. Rules, lessons, questions and descriptions are whole sentences.
###
### One thing has one name:
###   piece: what is moved. square: one of the 30 places. throw: the sticks' fall, and its number.
###   move: what a piece does with a throw. attack: to land on a lone opposing piece, which is a swap
###   in Classic, Quick and Kendall, and a capture in Valentino.
###   pair: two pieces of one colour on consecutive squares. block: three or more of them.
###   bear off: to take a piece off the board at the end. home: Valentino's top row.
###   void: counting for nobody. forfeit: to lose without playing the game out.
### The board is drawn in three rows, so "row", "below" and "beside" only ever describe the picture.
###
### Arguments that mean the same everywhere:
###   $name, $other, $winner, $loser, $challenger, $opponent: a player's name or mention.
###   $game: a game's number. $rules: a rule set's name. $step: one piece's move, such as 12→15.
###   $play: all the moves of one throw. $when: a time, such as "in 2 minutes" or "3 days ago".
###   $command, or an argument named for a command or an option: what to type, such as /senet help.
###
### The bot speaks as "I". The same text serves Discord and the terminal,
### so it has no markup and never speaks of buttons.

## Shared words

# This language, in itself.
language-name = English
side-dark = Dark
side-light = Light
# Stands for the name of someone who has erased their data: "against (former player)".
former-player = (former player)
# Stands for the opponent in an open challenge: "against anyone".
anyone = anyone
no-name = (no name)
# The computer's three levels, from the weakest. Each is used as a player's name.
level-novice = Novice
level-scribe = Scribe
level-pharaoh = Pharaoh
clock-5m-3s = 5 minutes each, plus 3 seconds a move
clock-15m-5s = 15 minutes each, plus 5 seconds a move
clock-2m = 2 minutes a move
clock-10m = 10 minutes a move
clock-1h = 1 hour a move
clock-1d = 1 day a move
clock-3d = 3 days a move
# A player's reserve of time.
duration-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
  }
duration-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
  }
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
# The ways to draw a board, as choices of a setting.
style-tiles = drawn tiles
style-unicode = plain emoji
style-text = text, for screen readers
# The marked squares, as a screen reader says them: "15 (Rebirth)".
house-15 = Rebirth
house-26 = Happiness
house-27 = the water
house-28 = Three Truths
house-29 = Re-Atoum
house-30 = Horus
# Where a move starts or ends, when that is not a square: "home→13", "29→off". One short word each.
place-home = home
place-off = off
# Words that may be typed in a move, with commas between them, beside the two above and English.
typed-home = home
typed-off = off
# What joins two squares, as in "12 to 15".
typed-to = to
# What people may add, and means nothing, as in "from 12 to 15".
typed-filler = from, square
# A move as a screen reader says it. A player may type it back, so each word of these three must be
# in one of the "place-" or "typed-" messages.
step-in-words = { $from } to { $to }
step-from-home-in-words = home to { $to }
step-off-in-words = { $from } off
# Two moves of one throw: "29→off, then 22→24".
steps-in-order = { $first }, then { $second }
# Stands for $play when a throw could not be played.
no-move = no move
# $month counts from 1.
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  } { $year }
# $month counts from 1.
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
  } { $year }
# A suggestion that shows how a typed time is read. $weekday counts from Monday, $time is such as
# 19:30, and $zone is such as Europe/Berlin.
time-as-read = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
  } { $date }, { $time } ({ $zone })
percent = { $whole }.{ $tenth }%
page-of = Page { $page } of { $pages }
# A rule set, and how long a round takes from casual to careful play.
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
# These describe a game, among other details: "Quick · game 4 · rated".
rated = rated
unrated = unrated
# On a challenge that anyone may accept: "rated, up to 3 a day for any two players · 1 day a move".
rated-within-limit = rated, up to { $limit } a day for any two players
# On a challenge: "unrated: ratings need a server that has added me · 1 day a move".
unrated-no-server = unrated: ratings need a server that has added me
unrated-daily-limit = unrated: you two have had your { $limit } rated games for today

## Buttons. Keep them very short: a phone fits two or three on a line.

# These two answer a challenge.
button-accept = Accept
button-decline = Decline
# Throws the sticks.
button-throw = Throw
# These two show whether the sticks are thrown for you, and switch that. They share a line with a move
# and "More": at most 8 narrow letters.
button-auto-on = Auto: on
button-auto-off = Auto: off
button-more = More
button-hint = Hint
# The "yes" to "hint-confirm".
button-show-hint = Show the hint
# Posts the board again, at the bottom of the channel.
button-bring-down = Repost board
button-how-to-play = How to play
button-resign = Resign
# The "no" to "Resign game 4?".
button-keep-playing = Keep playing
# The "no" to a question about a tournament, erasing data, voiding a game or starting a season. It must
# not read as "go ahead".
button-go-back = No, go back
button-rematch = Rematch
# Opens the coach's report on a finished game.
button-review = Review
# Opens a finished game, to page through its moves.
button-replay = Replay
# Opens the costliest moves of a review, each as a question.
button-mistakes = Find better moves
# Opens the replay at the player's own finest move.
button-finest = See the finest move
button-show-answer = Show the answer
button-previous-mistake = Previous mistake
button-next-mistake = Next mistake
button-see-in-replay = See in replay
# In a replay: lists the moves that the throw allowed.
button-compare-moves = Compare
button-download = Download
# These two turn pages, and also go between lessons and puzzles.
button-previous = Previous
button-next = Next
# These four move about in a replay.
button-first = Start
button-last = End
button-back-by = Back { $count }
button-forward-by = Forward { $count }
button-learn = Learn by playing
button-learn-rules = Learn { $rules }
button-begin-lessons = First lesson
button-play-computer = Play the computer
# Opens a list of people, to challenge one.
button-play-friend = Play a friend
# Under a result that a player has shared. It challenges that player.
button-play-me = Play me
# Asks to be pinged when someone in this channel wants a game. The next two stop that.
button-call-me = Call me for a game
button-stop-calls = Stop calling me
button-stop-all-calls = Stop all calls
# Asks for a direct message about each day's puzzles. The next stops that.
button-remind-me = Remind me
button-stop-reminders = Stop reminders
# Shows the most urgent game in which it is the reader's turn.
button-next-game = Next game
# On a challenge, beside "Decline" and "Rules". It opens the lessons.
button-lessons = Learn
# $level is Novice, Scribe or Pharaoh, as the opponent.
button-play-level = Play { $level }
# Starts a game under these rules.
button-play-rules = Play { $rules }
button-show-game = Show game { $game }
button-my-games = My games
# Turns auto-throw on.
button-throw-for-me = Throw for me
# Opens a challenge that any one person may accept.
button-challenge-anyone = Challenge anyone
button-rules = Rules
button-other-rules = Other rules
button-commands = Commands
button-share = Share
button-try-puzzles = Try today's puzzles
button-yesterdays-puzzles = Yesterday's puzzles
# Opens puzzles of earlier days, which do not count.
button-practice = Practise on old puzzles
# Opens the day's puzzles.
button-play = Play
# Opens the table of how often each number was thrown.
button-throws = Throws
# Erases the reader's data.
button-forget-me = Forget me
button-start-season = Start season { $season }
# Enters a tournament. Use the same verb in every message about joining.
button-join = Join
# Stops being given games in an arena, for a while.
button-pause = Pause
# Pressed by the player who waits for the opponent's first move.
button-here = I am here
# Leaves a tournament. Use the same verb as in "tournament-confirm-leaving".
button-leave = Leave
# Begins a tournament.
button-start = Start
button-standings = Standings
# Lists a tournament's finished games.
button-results = Games
# These switch between leaderboards. Three share a line.
button-by-rating = Rating
button-by-skill = Skill
button-by-wins = Wins
button-by-puzzles = Puzzles
button-cancel-tournament = Cancel the tournament
button-finish-tournament = End it now
button-tournaments = All tournaments
# An admin's: makes a finished game count for nobody.
button-void = Void it
# The next six are actions, and must not read as the present state.
button-auto-throw-on = Turn auto-throw on
button-auto-throw-off = Turn auto-throw off
button-pings-on = Turn pings on
button-pings-off = Turn pings off
button-challenges-on = Allow challenges
button-challenges-off = Refuse challenges
# These two switch whether a tournament that repeats pings you, once you have played in it.
button-call-backs-on = Call me back again
button-call-backs-off = Do not call me back
button-language = Language
button-style-tiles = Use tiles
button-style-unicode = Use emoji
button-style-text = Use text
# A move into the water. It must start with $step.
button-step-drowns = { $step } drowns
# A move after which the rest of the throw must take a piece into the water. It must start with $step.
button-step-then-drowns = { $step } · next drowns

## A challenge

challenge-to-someone = { $opponent }, { $challenger } challenges you to Senet.
challenge-to-anyone = { $challenger } wants a game of Senet. Anyone may accept.
challenge-goal = Race your pieces along 30 squares and off the board.
# Two choices follow, such as "Quick (6-7 min)".
challenge-either = To accept, choose the rules.
challenge-match = The first to { $points } points wins the match. A round's winner scores 1 or 3 points for each piece that the loser has left. The time shown is for one round.
# These two are among a challenge's details: "rated · 1 day a move · in a thread · expires in 2 hours".
challenge-thread = in a thread
challenge-lapses = expires { $when }
challenge-no-thread = I cannot open a thread here, so the game stays in this channel.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-withdrawn = { $challenger } withdrew the challenge.
challenge-lapsed = The challenge from { $challenger } expired without an answer.
challenge-accepted = { $challenger }, { $opponent } accepted your challenge: game { $game } has begun.
# $link leads to the challenge.
challenge-waits = { $challenger } is waiting for a game with you: { $link }
friend-choose = Whom would you like to play? I will post your challenge in this channel.
# Stands in the empty list of people.
friend-placeholder = Choose a friend
# Ends an open challenge. $names is one mention, or a list of them, so "you" may be several.
call = Calling { $names }: you asked to hear of games here.
# These two are for the maker of an open challenge.
calls-made = { $count ->
    [0] Your challenge is open. There is nobody whom I can call just now.
    [one] Your challenge is open, and I have called one player.
   *[other] Your challenge is open, and I have called { $count } players.
  }
calls-meanwhile = You can play the computer while you wait.
calls-on = I will ping you when someone in this channel wants a game, at most once in { $hours } hours. Each time I call up to { $players } players, in turn. If you ignore { $limit } calls in a row, I stop.
calls-barred = You have turned off pings or challenges, so I cannot call you until you allow both in { $command }.
calls-off = I will not call you for games in this channel.
calls-off-everywhere = I will not call you for games in any channel.
thread-name = Senet game { $game }
# $thread is a link.
thread-playing = { $challenger } and { $opponent } are playing game { $game } in { $thread }.
thread-won = { $winner } beat { $loser } in { $thread }.
thread-void = The game between { $challenger } and { $opponent } in { $thread } is void.

## The board. The three headings must fit on one line beside a name.

board-to-throw = { $name } to throw
board-to-throw-again = { $name }: throw again
board-to-move = { $name } to move
# For screen readers. $side is Dark or Light.
board-text-to-throw = { $name }, you are { $side }. Your throw.
board-text-to-move = { $name }, you are { $side }. Your move.
# How many of a player's pieces have finished the race. Two of these share a line.
board-off = { $name } 🏁{ $off }
# The throw, for screen readers.
throw-sticks-in-words = The sticks show { $count }
throw-die-in-words = The die shows { $count }
throw-split-in-words = The short sticks show { $short }, and the long ones { $long }
# These four follow the sticks and their number: "4 · then throw again".
# What remains of a throw after its first move: "4 · 2 left".
throw-left = { $count } left
throw-again = then throw again
# No piece can go forward, so the moves on offer go backward: "3 · no way forward".
throw-backward = no way forward
# Moves that would waste part of the throw are not on offer: "2+1 · no part may be wasted".
throw-whole = no part may be wasted
# $sticks is the picture of a throw that has already been played.
throw-made = { $name }: { $sticks }
# For a player whose sticks are usually thrown for them. Keep it to one line.
board-by-hand = The end is near: throw by hand.
board-choices = You can play { $steps }.
# $points is the score that wins the match.
board-match = Round { $round }, to { $points }: { $name } { $score }, { $other } { $against }
# These are the board's small print: "Quick · game 4 · time is up in 2 minutes".
board-game = game { $game }
board-deadline = time is up { $when }
# These three take the place of the one above in a league. $reserve is one of the "duration-" messages.
board-reserve = your reserve of { $reserve } starts to run { $when }
board-on-reserve = your reserve is running, and ends { $when }
board-no-reserve = time is up { $when }, with no reserve left
# Follows both players' clocks, and says when the mover's runs out: "4:12 · 3:50 · ends in 4 minutes".
board-clock-ends = ends { $when }
board-no-reminders = no reminders: I cannot post here
board-last-warning = Last warning: time is up { $when }.
# Under a board that its player looks at from another server or conversation. $link leads to it.
board-elsewhere = This game is played somewhere else: { $link }
# The same, in another channel of its server.
board-comes-here = This game is at { $link }. If you play here, it moves to this channel.
# A side's pieces, for screen readers. $owner is the next message, or Dark or Light alone.
position-side = { $owner }: { $squares }; { $off } borne off.
position-owner = { $side }, { $name }
position-no-pieces = no pieces
# Among a side's squares: "Dark, Ana: 3 at home, 12, 15 (Rebirth); 1 borne off."
position-at-home = { $count } at home
position-house = { $square } ({ $house })
which-step = That could mean { $steps }. Which one?

## What a move would do, in a word or two. These go in brackets after it: "12→15 (swaps)".

outlook-backward = backward
outlook-swap = swaps
outlook-capture = captures
outlook-drown = drowns
outlook-again = throw again
# The piece reaches a square where it cannot be attacked.
outlook-safe = safe
# That much of the throw is then left for another piece: "29→off (then 2)".
outlook-then = { $count } left
# The rest of the throw must then take a piece into the water.
outlook-then-drowns = the next move drowns
step-with-notes = { $step } ({ $notes })

## What happened. $throw is the number thrown.

told-throw-off = { $name } was first to throw a 1, and so begins by moving { $step }.
told-coin = A coin toss lets { $name } begin.
# These two are for a tournament's game.
told-begins = { $name } begins.
told-begins-with = { $name } begins. The first move is always { $step }.
# $throw may be several throws, such as "1, 4, 2".
told-play = { $name } threw { $throw }: { $play }
# Several moves in short, where there is no room for the throws. Keep these two to one line.
told-moves = { $name }: { $play }
# $count other moves were made too.
told-moves-and-more = { $name }: { $play } and { $count } more
told-play-with-waste = { $name } threw { $throw }: { $play }; the remaining { $left } cannot be played
told-blank = { $name } threw 0, and lost the turn
# $obstacle is one of the "bar-" sentences.
told-pass = { $name } threw { $throw }: no move. { $obstacle }
told-stuck = { $name } has no move with any throw. { $obstacle }
told-round-won = { $name } bore off the last piece.
# These go in brackets after a move: "Ana threw 3: 16→13 (no way forward)".
told-backward = no way forward
told-compelled = the whole throw must be used
told-swap = swap
told-capture = capture
told-again = extra throw
told-drowned = drowned
told-drown = drowned: back to { $square }
told-drown-home = drowned: back home
told-drown-taken = drowned; 15 is taken, so back to { $square }
more-title = The latest moves in game { $game }

## The end

won = { $winner } wins against { $loser }.
won-match = { $winner } wins the match against { $loser }.
won-with-hints = Win without hints to reach the next level.
# Of the choices that mattered, those in which the player made the best move. Keep it short.
# It is also a row of the leaderboard by skill, for screen readers.
skill-found = { $name } found { $found } of { $choices } best moves.
skill-found-before-hint = Before the first hint, { $name } found { $found } of { $choices } best moves.
skill-key = That counts only the choices that mattered.
# The same for a loser who found a greater share of them than the winner.
skill-loser-better = { $name } lost, but chose better and found { $found } of { $choices } best moves.
# $stars is three stars, filled or empty, or the next message.
skill-stars = Stars for this game: { $stars }
stars-in-words = { $count ->
    [one] { $count } star
   *[other] { $count } stars
  }
stars-key = A level has three stars: one for a win, one for finding { $good }% of the best moves in a game, and one for { $better }%.
# A result against the computer, which its player posts. $level is one of the computer's.
shared-won = { $name } beat the computer at Senet ({ $rules }, level { $level }).
shared-won-hinted = { $name } beat the computer at Senet, with hints ({ $rules }, level { $level }).
shared-lost = { $name } took on the computer at Senet, and lost ({ $rules }, level { $level }).
# Under the last board of a first game, which may have been played with a die.
auto-throw-offer = I can throw for you, so that you only choose your moves.
# These two follow the line that names the winner.
won-by-resignation = { $loser } resigned.
won-on-time = { $loser } ran out of time.
won-round = { $winner } wins round { $round } with { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
# A tournament's game that was not played.
won-unplayed = { $winner } wins by forfeit, so the game is unrated.
won-by-no-show = { $loser } made no first move.
won-by-award = An organiser chose the winner, so the game is unrated.
won-by-removal = An organiser took { $loser } out of the tournament, so the game is unrated.
void = The game between { $challenger } and { $opponent } is void: it counts for nobody.
void-by-admin = An admin has voided it.
void-on-time = One player never made a move.
void-against-computer = The time ran out, and against the computer that is no loss.
void-unreachable = The time ran out while nobody could play here.
void-nobody-came = Neither player came, so neither scores.
void-unplayed = It ended before play began.
# What a game's tournament holds next. Both players read it.
sequel-next-game = Unless you pause, you get your next game as soon as an opponent is free.
sequel-join = Whoever missed this game gets no more until they join again.
sequel-next-game-or-join = { sequel-join } Whoever came gets their next game as soon as an opponent is free.
sequel-no-more-games = The arena is about to end, so no new game starts.
# It is also shown while the game goes on.
sequel-no-point = The tournament is over, so this game scores no point in it.
# $change has its sign, such as +12.
rating-change = { $name }: rating { $rating } ({ $change })
resign-void = Resign game { $game } against { $other }? Play has not begun, so it will count for nobody.
resign-match = Resign game { $game } against { $other }? You will lose the whole match.
resign-game = Resign game { $game } against { $other }? It counts as a loss.
resigned = You resigned game { $game }.

## Help

help-senet = Senet is a race game for two from ancient Egypt: throw the sticks, and get your pieces off the board first.
help-new = New to it? The lessons take three minutes, and a Quick game takes { $shortest }-{ $longest } minutes.
# A link, in small print.
help-privacy = Privacy policy
help-commands = Commands

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Learn Senet
lessons-history = Egyptians played Senet 5,000 years ago, and Tutankhamun was buried with his boards.
lessons-reconstructed = Their rules are lost, so these lessons teach a modern version: { $rules }.
lessons-length = There are { $count } lessons, with one move to make in each.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } you · { $them } your opponent
# For screen readers. $you is Dark.
lesson-sides-in-words = You play { $you }.
# $why is a "-wrong" message, or a "bar-" one.
lesson-try-again = { $why } Try again.
lessons-done = That is all you need. Ready for a real game?
# What is new in a rule set, to someone who has come to it from the one before.
differs-classic = Classic has the moves of Quick, but five pieces a side, which start in the top row.
differs-valentino = In Valentino, pieces enter from home, an attack sends a piece home, and a throw can be split between two pieces.
differs-kendall = Kendall is like Classic, but every piece must stop on 26, no square is safe, and bearing off needs the exact throw.
# The first lesson says how to read a throw, under the picture of one.
lesson-counting-classic = Count the pale sticks: a piece moves that many squares. If none is pale, it moves 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = A piece moves as many squares as the die shows.
lesson-counting-kendall = Count the pale sticks: a piece moves that many squares. If none is pale, it moves 5.
lesson-counting-valentino = Count the pale sticks: a piece moves that many squares. If none is pale, you lose your turn.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = The track
lesson-track-task = Pieces follow the squares from 1 to 30. The numbers on your pieces only tell them apart.
    Move the piece on square 9 round the bend.
lesson-track-wrong = That is another piece. Yours on 9 is in the top row, on the right.
lesson-track-right = Good. The middle row runs right to left, and the last row turns again.
lesson-again = Throwing again
lesson-again-task = After you have moved with a 1, 4 or 6, you throw again.
    Move the piece that is furthest behind.
lesson-again-wrong = That piece is further along. The one on 12 is furthest behind.
lesson-again-right = Good, and you would throw again. After a 2 or a 3 your turn ends.
lesson-swap = Attacking
lesson-swap-task = To attack an opposing piece, land on it. The two pieces swap places.
    Find the attack.
lesson-swap-wrong = That square is empty. Look for an opposing piece two squares ahead of one of yours.
lesson-swap-right = Good. You went forward, and their piece went back to 18.
lesson-pair = Pairs
lesson-pair-task = Two pieces of one colour, on squares that follow each other, are a pair. A pair cannot be attacked.
    Attack the piece that stands alone.
lesson-pair-wrong = That square is empty. The lone piece is on 22.
lesson-pair-right = Good. Keep your own pieces in pairs, and they cannot be attacked either.
lesson-block = Blocks
lesson-block-task = Three or more pieces of one colour, with no gap, are a block. The other side cannot pass it.
    Build a block of your own.
lesson-block-wrong = That breaks up your pair on 11 and 12. Move a third piece to 13.
lesson-block-right = Good. Now their piece on 5 cannot pass your block on 11, 12 and 13.
lesson-backward = Going backward
lesson-backward-task = If none of your pieces can go forward, one must go backward.
    Move backward so that you make a pair.
lesson-backward-wrong = That does not make a pair. Move the piece on 16.
lesson-backward-right = Good. If none of your pieces can move at all, your turn ends.
lesson-water = The water
lesson-water-task = Square 27 is the water. A piece that lands there drowns, and goes back to 15.
    Make a move that keeps out of the water.
lesson-water-wrong = That piece would drown, and go back to 15.
lesson-water-right = Good. But if the water is your only move, you must take it. Squares 26, 28 and 29 are safe: a piece there cannot be attacked.
lesson-off = Bearing off
lesson-off-task = Move a piece past 30 to take it off the board. That is bearing off. The first to bear off all their pieces wins.
    Bear a piece off.
lesson-off-wrong = That piece stays on the board. Your piece on 29 needs only a 2 to pass 30.
lesson-off-right = Good. If any of the throw is left, it moves another piece. You cannot bear off while any of your pieces is in the top row.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = After you have moved with a 1, 4 or 5, you throw again.
    Move the piece that is furthest behind.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = The stop on 26
lesson-kendall-stop-task = Every piece must land exactly on 26 before it can go further.
    Land a piece on 26.
lesson-kendall-stop-wrong = That piece is far from 26. Try the one on 23.
lesson-kendall-stop-right = Good. Beware of 27, the water: a piece that lands there drowns, and goes back to 15.
lesson-enter = Entering
lesson-enter-task = Your pieces wait at home, in the top row, and race from square 11 to 30. They enter on 11 with a throw of 1, on 12 with a 2, and so on.
    Enter a piece from home.
lesson-enter-wrong = That piece is already in the race. Take one from home.
lesson-enter-right = Good. The middle row runs right to left, and the last row turns again. Pieces only go forward.
lesson-stop = The stop on 15
lesson-stop-task = Every piece must land exactly on 15 before it can go further.
    Land a piece on 15.
lesson-stop-wrong = That piece does not reach 15. Try the one on 12.
lesson-stop-right = Good, and you would throw again. Landing on 15 or on 26 earns another throw.
lesson-capture = Capturing
lesson-capture-task = Land on an opposing piece to capture it: it goes home. Two pieces of one colour, on squares that follow each other, are a pair, and cannot be captured.
    Capture the piece that stands alone.
lesson-capture-wrong = That square is empty. The lone piece is on 24.
lesson-capture-right = Good. Their piece must start again. On 15, 26, 28, 29 and 30, even a lone piece is safe.
lesson-split = Short and long sticks
lesson-split-task = You may move one piece by the whole throw. Or move one by the short sticks, here 2, and another by the long sticks, here 1.
    Use the short sticks to capture.
lesson-split-wrong = That square is empty. Their piece is two squares ahead of yours on 23.
lesson-split-right = Good. Your other piece would now move 1, for the long sticks. You must use the whole throw if you can.
lesson-drown = { lesson-water }
lesson-drown-task = Square 27 is the water. A piece that lands there drowns, and goes home.
    Make a move that keeps out of the water.
lesson-drown-wrong = That piece would drown, and go home.
lesson-drown-right = Good. But if the water is your only move, you must take it.
lesson-exact = { lesson-off }
lesson-exact-task = To bear a piece off is to take it off the board. That needs the exact throw: 5 from square 26, 3 from 28, 2 from 29, or 1 from 30.
    Bear a piece off.
lesson-exact-wrong = That piece stays on the board. Which piece needs exactly 3 to bear off?
lesson-exact-right = Good. The first to bear off all their pieces wins.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = The race
topic-throw = Throwing
topic-move = Moving
topic-attack = Attacking
topic-water = The water
topic-off = Winning
rules-goal = Race your { $pieces } pieces along the squares to 30, and then off the board. Whoever gets them all off first wins.
rules-track = The track snakes through three rows of ten squares.
rules-block-example = Here { $them } has a block on 17, 18 and 19.
rules-attack-example = Here { $them } has a pair on 18 and 19, and a lone piece on 23.
rules-points = The winner scores 1 point for each opposing piece in the bottom row, and 3 for each in the other two rows.
rules-choose = Senet's ancient rules are lost. These are modern ways to play, with how long a game takes:

rules-classic = Classic
rules-classic-throw = Throw four sticks, and count those that fall pale side up. If none does, the throw is 6.
    After you have moved with a 1, 4 or 6, you throw again.
rules-classic-move = Move one piece exactly the number thrown, but never onto a piece of yours. You cannot pass a block: three or more opposing pieces with no gap.
    You must move if you can. If no piece can go forward, one must go backward. If none can move, your turn ends.
rules-classic-attack = Attack a lone opposing piece by landing on it: the two swap places.
    You cannot attack a pair (two of one colour, on squares that follow each other), or a piece on 26, 28 or 29.
rules-classic-water = A piece that lands on 27 drowns. It goes back to 15 or, if that is taken, to the empty square nearest the start.
rules-classic-off = Move a piece past 30 to take it off the board ("bear off"). You cannot while any of your pieces is in the top row. What is left of the throw must move another piece.

rules-classic-die = Classic with a die
rules-classic-die-throw = Throw one die. If it shows 5, throw it again.
    After you have moved with a 1, 4 or 6, you get another throw.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Quick
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Throw three short sticks and two long. Each pale one counts 1. If none is pale, you lose your turn.
    Move one piece by the total, or one piece by the short sticks and another by the long. Use the whole throw if you can. If you cannot, use one part: the larger, if you have the choice.
rules-valentino-move = Pieces wait at home, in the top row. They enter on 11 with a throw of 1, on 12 with a 2, and so on. They only go forward, never onto a piece of yours, and you must move if you can.
    Each must land exactly on 15 before it goes on. Landing on 15 or 26 earns another throw.
rules-valentino-attack = Land on a lone opposing piece to capture it: it goes home.
    You cannot capture a piece that is in a pair (two of one colour, on squares that follow each other), or a piece on 15, 26, 28, 29 or 30.
rules-valentino-water = A piece that lands on 27 drowns, and goes home.
rules-valentino-off = To take a piece off the board ("bear off"), move it exactly 5 from square 26, 3 from 28, 2 from 29, or 1 from 30. The short or the long sticks alone may give that number.

rules-valentino-equal = Valentino, equal sticks
rules-valentino-equal-throw = Throw five sticks, and move one piece a square for each pale one. If none is pale, you lose your turn.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = To take a piece off the board ("bear off"), you need the exact throw: 5 from square 26, 3 from 28, 2 from 29, or 1 from 30.

rules-kendall = Kendall
rules-kendall-throw = Throw four sticks, and count those that fall pale side up. If none does, the throw is 5.
    After you have moved with a 1, 4 or 5, you throw again.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Attack a lone opposing piece by landing on it: the two swap places.
    You cannot attack a pair (two of one colour, on squares that follow each other). No square is safe.
rules-kendall-water = Every piece must land exactly on 26 before it goes on.
    A piece that lands on 27 drowns. It goes back to 15 or, if that is taken, to the nearest empty square before 15.
rules-kendall-off = To take a piece off the board ("bear off"), you need the exact throw: 5 from square 26, 3 from 28, 2 from 29, or 1 from 30. A piece on 28, 29 or 30 has no other move.

## Hints, and why a move is best

hint-best = Play { $play }.
hint-chances = Your chance of winning after each move:
hint-confirm = Show the best move? After a hint, this game earns no stars, and winning it does not take you to the next level.
# In each reason, "it" is the best move, which has just been named.
reason-wins = It wins the game.
reason-drowns = Drowning looks bad, but the piece is more useful further back.
reason-bears-off = It bears a piece off.
reason-captures = It sends an opposing piece home.
reason-swaps-ahead = It attacks an opposing piece, and sends it back.
reason-extra-throw = It earns another throw.
reason-makes-block = It makes a block, which the other side cannot pass.
reason-makes-pair = It makes a pair, which cannot be attacked.
reason-reaches-safety = It reaches a safe square.
reason-avoids-water = It keeps out of the water.
reason-leaves-waters-reach = It moves a piece that could have been forced into the water.
reason-keeps-block = It keeps your block together.
reason-keeps-pair = It keeps your pair together.
reason-leaves-first-row = It brings a piece out of the top row.
reason-escapes = It leaves fewer pieces open to attack.
reason-keeps-safety = It keeps a piece on its safe square.
reason-keeps-from-water = It avoids a square from which a piece could be forced into the water.
reason-brings-up-last = It moves the piece that is furthest behind.
reason-leads = It gets your leading piece nearer the end.
reason-judgement = No one thing decides it, but it leaves your pieces best placed.

## The daily puzzles, and the lobby

puzzle-heading = Puzzle { $number } of { $count } · { $date }
# $side is the picture of a piece, or Dark or Light.
puzzle-task = You play { $side }. Find the best move: you have one try.
puzzle-solved = Right: { $play } is best.
puzzle-missed = Not quite: { $play } was best.
puzzle-practice = Practice · a puzzle from { $date }
# $side is the picture of a piece, or Dark or Light.
puzzle-practice-task = You play { $side }. Find the best move, in as many tries as you like.
puzzle-try-again = { $play } is not the best. Try again.
# Marks the move that the reader chose, in a list of moves: "12→15 48.1% (yours)".
puzzle-yours = yours
puzzle-score = { $solved } of { $count } solved
puzzle-streak = Puzzle streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
  } · best: { $best }
puzzle-next = The next puzzles come { $when }.
puzzle-mend-streak = Solve one of yesterday's puzzles to keep your streak.
puzzle-shared = { $name } · Senet puzzles, { $date }
# A direct message, which the next two may follow.
reminder = Today's Senet puzzles are waiting for you.
reminder-streak = Your streak is { $days ->
    [one] { $days } day
   *[other] { $days } days
  }.
reminder-last = This is my last reminder, unless you try a puzzle.
# The first direct message.
reminders-begin = This is where I will remind you of the Senet puzzles.
reminders-on = From tomorrow, I will send you a direct message at about this time if you have not tried that day's puzzles. If you ignore { $limit } in a row, I stop.
reminders-off = I will not remind you of the puzzles.
# Headings in the lobby, over open challenges, tournaments that can be joined, and games.
lobby-challenges = Waiting for an opponent
lobby-tournaments = Tournaments to join
# Those who have joined a tournament.
lobby-entrants = { $count ->
    [one] { $count } player
   *[other] { $count } players
  }
lobby-games = Games to watch
lobby-empty = Nobody is playing in this channel just now. Be the first!
lobby-last-played = The last game here ended { $when }.
# Below an empty lobby. "Challenge anyone" is the text of "button-challenge-anyone".
lobby-callable = { $count ->
    [0] If you challenge anyone, I have nobody to call just now, but your challenge will wait here.
    [one] If you challenge anyone, I will call one player.
   *[other] If you challenge anyone, I will call { $count } players.
  }
daily-heading = Senet puzzles for { $date }
daily-task = Here are three positions, with one try at each. Can you find the best moves?
# A line for each of them follows.
daily-solvers = These players solved at least one yesterday:
daily-solver = { $name }, on a streak of { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
# The last of those lines. $names is one name or a list.
daily-beginners = { $names }, on the first day of a streak
# Ends the list of those players.
daily-others = and { $count } more
daily-stopped = Nobody has played the daily puzzles here for a week, so I have stopped posting them. An admin can start them again with { $command }.
# $time is a day and a time.
daily-on = I will post the puzzles in this channel every day, beginning on { $time }. To stop that, give this command with { $undo }.
daily-off = I will not post the daily puzzles in this server.

## Reviews

review-whose = Whose moves in game { $game } shall I review?
review-heading = Review of game { $game } · { $name }
review-no-choices = No choice of move made any difference.
review-hinted = Moves are not counted after a hint.
# The player's own finest move of the game.
review-finest = { $name }'s finest move was { $play }, on a throw of { $throw }.
review-luck = The throws favoured { $name }.
review-luck-even = The throws favoured neither side.
# In a match. $rounds is one number, or a list of $count.
review-luck-rounds = The throws favoured { $name } in { $count ->
    [one] round
   *[other] rounds
  } { $rounds }.
review-luck-rounds-even = The throws favoured neither side in { $count ->
    [one] round
   *[other] rounds
  } { $rounds }.
review-key = The chart shows { $name }'s chance of winning, throw by throw. Its numbers mark the costliest moves.
review-chart = A chart of the chance that { $name } had of winning game { $game }, throw by throw. It starts at { $first }%, ranges from { $lowest }% to { $highest }%, and ends at { $last }%.
review-flawless = There were no costly mistakes.
mistake-heading = Costly move { $number } of { $count }
# $side is the picture of a piece, or Dark or Light.
mistake-own = You ({ $side }) threw { $throw }, and played { $play }.
mistake-theirs = { $name } ({ $side }) threw { $throw }, and played { $play }.
mistake-task = Find a better move.
# In these three, $play is the move that the reader has just tried.
mistake-solved = Right: { $play } is better.
mistake-improved = { $play } is better, but not the best.
mistake-missed = No, { $play } is no better.
mistake-best = The best move is { $play }.
# $play is the move that was made in the game, and $cost is a percentage.
mistake-cost = In the game, { $play } lowered the chance of winning by { $cost }.

## Replays and lists of games

replay-heading = Game { $game } · { $page } of { $pages }
replay-chance = { $name }'s chance of winning: { $chance }%
# $cost is a percentage of the chance of winning.
replay-mistake = This mistake lowered the chance of winning by { $cost }. The best move was { $play }.
replay-chances = { $name }'s chance of winning after each move:
# Marks the move that was made, in a list of moves: "48.1% 12→15 · played".
replay-played = played
replay-goes-on = The game goes on.
replay-record = The record of game { $game }.
replay-no-log = No moves are stored for game { $game }.
games-heading = { $name }'s games
games-none = There are no games here yet.
games-key = To see a game, give its number to { $replay } or { $review }.
games-against = against { $other }
games-between = { $challenger } and { $opponent }
# How a game stands for the player whose list it is. It stands under the name of their opponent, and
# must not seem to be about that opponent: "against Ben", then "Quick · opponent's turn · 3 days ago".
progress-challenge = challenge
progress-under-way = under way
progress-to-play = time to play
progress-waiting = opponent's turn
progress-void = void
progress-won = won
progress-won-by-resignation = won by resignation
progress-won-on-time = won on time
progress-lost = lost
progress-resigned = lost by resignation
progress-lost-on-time = lost on time

## Leaderboards and statistics

leaderboard-rating = Leaderboard by rating
leaderboard-skill = Leaderboard by skill
leaderboard-wins = Leaderboard by wins
leaderboard-points = Leaderboard by points
leaderboard-puzzles = Leaderboard by puzzle streak
leaderboard-puzzles-empty = Nobody has solved a puzzle here yet. Be the first!
# Names the two columns of figures.
leaderboard-key-puzzles = days in a row, then the longest streak
leaderboard-skill-empty = Nobody is here yet. Finish a game under these rules, against a person or the computer, to be the first.
# Names the two columns of figures.
leaderboard-key-skill = how often the best move was found, then the choices that mattered
leaderboard-skill-placing = Not ranked yet (under { $choices } choices)
leaderboard-own-skill-placing = { $name }, a rank needs { $choices } choices, and your latest games have { $made }.
# Among a leaderboard's details: "each player's latest 10 games · Quick".
latest-games = each player's latest { $games } games
# Among a leaderboard's details: "season 2 · Quick".
season = season { $season }
leaderboard-empty = Nobody is here yet. Finish a rated game to be the first.
# These two name the columns of figures.
leaderboard-key-rated = rating, won-lost, points
leaderboard-key = won-lost, points
leaderboard-placing = Not ranked yet (under { $games } rated games)
# A row, for screen readers.
leaderboard-row = { $name }: { $wins } won, { $losses } lost, { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
leaderboard-own = { $name }, you are number { $rank } of { $players }.
leaderboard-own-placing = { $name }, you get a rank after { $games ->
    [one] one more rated game
   *[other] { $games } more rated games
  }.
leaderboard-absent = You are not in this table.
stats-heading = { $name }'s statistics
stats-none = There are no finished games here yet.
# One of the next two follows it: "Rating 1520 · number 3 this season".
stats-rating = Rating { $rating }
stats-rank = number { $rank } this season
stats-placing = not ranked yet
# $kind is a rule set, or one of the next two messages.
stats-record = { $kind }: { $wins } won, { $losses } lost
# Stands before a count of games: "Classic, unrated: 3 won, 1 lost".
stats-unrated = { $rules }, unrated
# $level is one of the computer's.
stats-computer = Against { $level }
stats-hinted = Against { $level }, with hints
# $rungs is the computer's levels, each with its stars.
stats-rungs = { $rules }: { $rungs }
stats-skill = Found the best move in { $share }% of choices, in the { $games ->
    [one] latest game
   *[other] latest { $games } games
  }.
# One of these three follows it.
stats-improving = That is up from { $before }% in the games before.
stats-worsening = That is down from { $before }% in the games before.
stats-steady = That is the same as in the games before.
# Games in a row: the present run, and the longest run of wins.
stats-winning = Streak: { $count } won · best: { $best }
stats-losing = Streak: { $count } lost · best: { $best } won
stats-against-you = Against you: { $wins } won, { $losses } lost
# $podiums counts the first three places, and so includes $titles.
stats-titles = Tournaments: { $titles } won, { $podiums } on the podium
throws-heading = Throws in { $rules }
# How often the number $count was thrown, and the range that chance makes likely.
throws-row = { $count }: thrown { $times ->
    [one] once
   *[other] { $times } times
  } (normal: { $low }-{ $high })
throws-key = With fair throws, about 1 figure in 20 falls outside its normal range.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

# For one that its creator gave no name.
tournament-untitled = Senet tournament
tournament-swiss = Everyone plays every round, against someone with a similar score.
tournament-swiss-rounds = Everyone plays { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
  }, against someone with a similar score.
tournament-knockout = Lose a game, and you are out.
tournament-arena = Win as many games as you can in { $minutes } minutes. You can join or pause at any time.
tournament-round-robin = Everyone plays everyone once, a round at a time.
tournament-league = Everyone plays everyone once. All the games start together.
tournament-nobody-yet = Nobody has joined yet.
# $names is a list.
tournament-entrants = { $count ->
    [one] { $count } player
   *[other] { $count } players
  }: { $names }
# $time is a day and a time, and $when is such as "in 2 days".
tournament-starts = It starts on { $time } ({ $when }).
# $name created it.
tournament-starts-by-itself = It takes { $fewest } to { $most } players. { $name } or an admin can start it sooner.
# $name created it.
tournament-how-it-starts = { $name } or an admin starts it, with { $fewest } to { $most } players. Otherwise it expires { $when }.
tournament-round = Round { $round } of { $rounds }
# Follows the line above: "Round 1 of 3 · the next starts in 15 seconds".
tournament-next-round = the next starts { $when }
tournament-bell = The arena ends { $when }.
tournament-will-close = No new game starts in the last { $minutes } minutes.
tournament-closing = The last { $minutes } minutes have begun, so no new game starts.
tournament-short-handed = { $count ->
    [0] Nobody is here yet. Play begins as soon as two have joined.
   *[other] Someone is waiting for an opponent. Join, and play at once.
  }
# Begins a thread's name: "Round 2 · Ana v Ben".
tournament-thread-round = Round { $round }
tournament-games-left = { $count ->
    [one] { $count } game left
   *[other] { $count } games left
  }
# Two who are playing each other. "v" is short for "versus".
tournament-pairing = { $name } v { $other }
# The text of a link.
tournament-game = game { $game }
tournament-beat = { $winner } beat { $loser }
# The loser left the tournament or was taken out of it, and the next is for one who did not come.
tournament-forfeited = { $loser } forfeited to { $winner }
tournament-no-show = { $winner } won: { $loser } did not come
tournament-both-absent = { $name } and { $other } did not play
# These name the columns of the standings. The last is the sum of the points of a player's opponents.
tournament-key-swiss = points, then opponents' points
tournament-key-knockout = rounds won
tournament-key-points = points
# Under a table with a row and a column for each player.
tournament-key-cross = Each row shows a player's games against A, B, C and so on: 1 won, 0 lost, a dot not played yet. The points come last.
# One short word each, after a name in the standings: "3 Ana bye 2 4".
# Has no opponent in this round, and scores a point.
tournament-note-bye = bye
# Has left the tournament, or has been taken out of it.
tournament-note-left = left
# Missed a game.
tournament-note-absent = absent
# Has been knocked out.
tournament-note-out = out
# Is taking a break from an arena.
tournament-note-paused = paused
# $name may be a list of players who share a place.
tournament-row = { $name }: { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
tournament-own-place = You are number { $place } of { $players }, with { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
# A link to the game follows.
tournament-own-game = You play { $other }
tournament-own-bye = You sit this round out, and score a point for it.
tournament-own-waiting = You are waiting for the round's other games to end.
# In a league.
tournament-own-done = You have played all your games.
tournament-own-absent = You get no more games until you join again.
tournament-own-free = You will get a game as soon as an opponent is free.
tournament-own-out = You have been knocked out of this tournament.
tournament-own-left = You have left the tournament.
tournament-own-removed = You have been taken out of this tournament.
tournament-finished = Final standings
tournament-cancelled = The tournament is cancelled.
tournament-lapsed = Nobody started the tournament in time, so it has expired.
tournament-too-few = It was not held, because fewer than { $fewest } players had joined.
tournament-skipped = It was not held, because I was offline when it should have started.
tournament-cut-short = An organiser ended the tournament early.
tournament-out-of-pairs = It ended after round { $round } of { $rounds }. Players had dropped out, and the rest could not be paired without meeting twice.
# $title is the tournament's name. The mentions of its players follow.
tournament-warning = { $title } starts { $when }.
# Follows it, when it also mentions people who have not joined.
tournament-call-back = If you played last time, join to play again.
# $title is the tournament's name, and $time is a day and a time. The mentions of its players follow.
tournament-moved = { $title } now starts on { $time }. You are still in it, unless you leave.
# $names is one mention, or a list of them.
tournament-byes = { $names }: you have no opponent in this round, and score a point for it.
tournament-resting = { $name }: you have no game in this round.
# $name is a mention, and $title is the tournament's name.
tournament-removal = { $name }, an organiser has taken you out of { $title }.
tournament-call = { $name } and { $other }, your tournament game is ready.
# Both players read these two.
tournament-first-move = Whoever makes no first move within { $minutes ->
    [one] a minute
   *[other] { $minutes } minutes
  } forfeits.
tournament-first-move-in-time = Whoever makes no first move before their time is up forfeits.
# In a league. $reserve is one of the "duration-" messages.
tournament-reserve = If your time for a move runs out, your reserve of { $reserve } starts to run. You lose only when that is gone too.
# $button is the text of "button-here".
tournament-say-here = If it is not your turn, choose "{ $button }". Then you win if your opponent does not come.
tournament-here = I have noted that you are here. If your opponent makes no first move in time, you win.
tournament-here-move = It is your turn. Make your first move in time, or you forfeit.
tournament-champion = { $name } is the champion!
tournament-champions = { $count } players share first place!
tournament-no-champion = The tournament ended without a champion.
tie-break-opponents = Between players with equal points, the one whose opponents scored more in all is ahead.
tie-break-losses = Between players who are otherwise level, the one with fewer losses is ahead.
tie-break-games = A tie was settled by the games between the tied players.
# $time is a day and a time.
tournament-next = The next one starts on { $time }.
tournament-series-stopped = That has now happened twice in a row, so the tournament will not repeat.
tournament-series-ends = The tournament will not repeat.
tournament-created = Your tournament is open for players to join. Join it too if you want to play, and start it once everyone is in.
# $time is a day and a time.
tournament-scheduled = Your tournament is open for players to join, and starts by itself on { $time }. Join it too if you want to play.
tournament-joined = You are in. I will ping you for each of your games.
# $time is a day and a time.
tournament-joined-for = You are in. It starts on { $time }, and I will ping you for each of your games.
tournament-joined-again = You are in, from the next round.
tournament-joined-arena = You are in, and will get a game as soon as an opponent is free.
tournament-pings-anyway = Your pings are off, but I will still ping you when this tournament needs you.
tournament-paused = You have paused. Finish any game that you are playing. You get no more until you join again.
tournament-started = The tournament has begun, and now runs by itself.
tournament-edited = The tournament is changed, and everyone who has joined stays in it.
tournament-series-follows = The later ones in its series move with it.
tournament-confirm-leaving = Leave the tournament? You forfeit any game that you are playing in it, and cannot come back. Your earlier results stand.
tournament-confirm-striking = Leave the league? You forfeit any game that you are playing in it, and cannot come back. You have played under half of your games, so all your results are struck from its table.
tournament-confirm-cancelling = Cancel the tournament? It will have no champion. Games in which both players have moved go on, and the others count for nobody.
tournament-confirm-finishing = End the tournament now, with a podium from the standings so far? Unfinished games will not count in it. Those in which both players have moved go on, and the others count for nobody.
tournament-removed = { $name } has been taken out of this tournament, and can still play in others.
tournament-awarded = { $name } wins game { $game }. It counts in the tournament, and is unrated.
tournaments-heading = Tournaments
tournaments-none = There are none yet. Make one with { $command }.
# How a tournament stands, under its name: "open to join · in 2 days · 5 players".
stage-open = open to join
stage-playing = under way
stage-finished = finished
stage-won = won by { $name }
stage-shared = { $count } share first place
stage-cancelled = cancelled
stage-not-held = not held

## Settings, and being forgotten

settings-heading = Your settings
settings-saved = Your settings are saved
# These four serve the rule set with a die too, so they name no sticks.
settings-auto-throw-on = I throw for you.
settings-auto-throw-off = You throw for yourself.
auto-throw-switched-on = From now on I throw for you, in all your games.
auto-throw-switched-off = From now on you throw for yourself, in all your games.
settings-style-tiles = Boards are drawn with tiles.
settings-style-unicode = Boards are drawn with plain emoji.
settings-style-text = Boards are given in words, for screen readers.
settings-pings-on = You are pinged for challenges, your turn and results.
settings-pings-off = You are pinged only by the tournaments that you join.
settings-challenges-on = Others may challenge you by name.
settings-challenges-off = Nobody may challenge you by name.
settings-call-backs-off = A tournament that repeats pings you only once you have joined it.
# Name your own language here, in place of English.
settings-language-chosen = I speak English with you.
settings-language-automatic = I speak your Discord language with you, if I know it.
# The same at the terminal.
settings-language-system = I speak your computer's language with you, if I know it.
settings-calls-on = I call you for games in this channel.
settings-calls-elsewhere = I call you for games in { $count ->
    [one] one other channel
   *[other] { $count } other channels
  }.
settings-reminders-on = I remind you of the puzzles each day.
settings-reminders-off = I do not remind you of the puzzles.
forget-confirm = This resigns your games, withdraws you from challenges and tournaments, and erases your id, name, settings, ratings and statistics in every server. Your opponents keep their results, and messages already posted stay. If an admin has banned or hidden you, or you must wait to challenge someone again, that stays for a while, without your name. Erasing cannot be undone.
forgotten = Done: I no longer know who you are. You are welcome to start afresh at any time.
language-choose = Which language shall I speak with you?
cancelled = Nothing was changed.

## Admins

# $time is a clock, such as "2 minutes a move".
admin-defaults = Unless a challenge says otherwise, games here are { $rules }, with { $time }.
admin-defaults-either = Unless a challenge says otherwise, games here are { $usual } or { $quick }, as the opponent likes, with { $time }.
admin-language = Public messages here are in { $language }.
admin-language-automatic = A game's messages are in the language that its players share, or else the server's.
admin-zone = Times that are typed here are read in the time zone { $zone }.
admin-no-zone = This server has no time zone yet.
# $automatic is the text of "choice-automatic".
admin-unset = To unset a default, choose "{ $automatic }" for it. For the time zone, give { $none }.
admin-voided = Game { $game } is void. It counts for nobody.
admin-confirm-void = Void game { $game }, in which { $winner } beat { $loser }? That takes back its win, its points and any change of rating. It cannot be undone.
# One of these four follows when the game belongs to a tournament.
admin-void-replayed = In its tournament, the two play again.
admin-void-forfeited = One of the two is no longer in the tournament, and forfeits the game there.
admin-void-struck = It no longer counts in its tournament.
admin-void-stands = Its round of the tournament is over, so the result still counts there.
admin-banned = { $name } is banned from this server's challenges and tournaments. { $undo } undoes it.
admin-unbanned = { $name } may take part in this server's challenges and tournaments.
admin-hidden = { $name } is hidden from this server's leaderboards, and can still play. { $undo } undoes it.
admin-shown = { $name } appears on this server's leaderboards.
admin-confirm-season = Start season { $season }? Every rating starts afresh, and games under way count in the new season. The old tables stay under { $command }. It cannot be undone.
admin-season-started = Season { $season } has begun.
# $ended and $season are the numbers of two seasons.
season-over = Season { $ended } is over, and season { $season } has begun.
season-podium-row = { $name }: rating { $rating }, { $wins } won, { $losses } lost
season-no-medals = Nobody gets a medal, since that takes { $games } rated games.

## Refusals: the cause, and what to do instead

apology = Sorry, something went wrong on my side. Your games are safe: please try again in a moment.
trouble-busy = I am too busy just now, and nothing was played. Please try again in a moment.
trouble-not-shown = Discord would not show my answer. { $command } shows where your game stands.
trouble-stopping = I had to restart before I could finish. Please try again in a minute.
refused-self = You cannot challenge yourself. Name someone else, or try { $command }.
refused-bot = Other bots do not play Senet. To play me, use { $command }.
refused-rated-computer = Games against me are unrated. Leave out { $rated }.
refused-private-thread = A private game cannot have a thread. Leave out { $private } or { $thread }.
refused-unseen-here = Nobody else can see this conversation, so nobody could accept. Challenge them in a server or in your direct messages with them, or play me with { $command }.
refused-forced-private = Only you can see my answers here, so nobody could accept. Challenge them in your direct messages with them, or in a server that has added me. { $command } works here.
refused-unseen-by = { $name } cannot see this channel. Challenge them in one that you share, or in your direct messages with them.
refused-closed = { $name } is not taking challenges. They can still challenge you, or accept an open challenge.
refused-already-challenged = You have already challenged { $name }. Wait for the answer, or withdraw with { $command }.
refused-paused = Your last challenge to { $name } was not accepted. You can send another { $when }.
refused-too-many-challenges = You have { $limit } challenges waiting for an answer, which is the limit. Withdraw one first; { $command } lists them.
refused-too-many-games = { $name } has { $limit } unfinished games, which is the limit. One must end first.
refused-already-playing = You two are already playing game { $game } in this channel. { $command } shows it.
refused-own-challenge = This is your own challenge, so someone else must accept it. To withdraw it, decline it.
refused-not-your-challenge = This challenge is for someone else. Start your own with { $command }.
refused-nothing-to-decline = This challenge is open to anyone, so there is no need to decline it.
refused-not-open = That challenge is no longer open.
refused-rematch-elsewhere = That game was played somewhere else. Ask for a rematch there.
refused-accept-first = The game begins once you accept the challenge.
refused-no-calls-here = I call players only in a server's channels and public threads.
refused-game-shared = You have already shared this game.
refused-cannot-write = Discord does not let me send you direct messages, so I cannot remind you. Allow direct messages from a server that has added me, and try again.
refused-no-game-waits = No game is waiting for you just now.
refused-opponent-gone = That player has left Senet. Find another with { $command }.
refused-banned = An admin has banned { $name } from this server's challenges and tournaments.
refused-no-game = You have no game under way here. Start one with { $challenge } or { $computer }.
refused-game-elsewhere = You have no game under way in this channel. To bring one here, give its number to { $command }:
refused-which-game = Which game? Give its number as the { $option } option:
refused-no-such-game = There is no game { $game } here. Other people's games can be seen only in the channel where they are played.
refused-no-finished-game = You have no finished game yet.
refused-unreadable = Sorry, I cannot read game { $game }, and have set it aside. It blocks nothing, so you can start another.
refused-not-your-game = This game is between two other players. Start your own with { $command }.
refused-other-conversation = Game { $game } is in another conversation. Play it there. To give it up from here, use { $command }.
refused-changed = The game has moved on, so nothing was done. { $command } shows it as it is now.
refused-not-accepted = Game { $game } is a challenge that has not been accepted yet.
refused-not-finished = Game { $game } is not finished yet.
refused-never-played = Game { $game } was a challenge that was never accepted.
refused-over = Game { $game } is over. Start another with { $command }.
refused-already-void = Game { $game } is already void.
refused-not-your-turn = It is not your turn: { $other } is to play.
refused-throw-first = You must throw first, with { $command }.
# The "board-choices" sentence follows each of the next four.
refused-already-thrown = You have already thrown.
refused-unreadable-step = I could not read that as a move. Give a square from 1 to 30, or two, like 12-15.
refused-no-such-step = No legal move fits that.
refused-ambiguous = That could mean more than one move.
refused-hint = Hints are only for games against the computer. When this game is over, { $command } shows its best moves.
refused-too-long = This game is too long to review: the limit is { $limit } moves. { $command } still shows all of it.
refused-still-busy = I am still working on your earlier requests. Wait for their answers, then try again.
refused-busy = I am very busy just now. Please try again in a moment.
refused-puzzle-tried = You have had your one try at that puzzle. { $command } shows what comes next.
refused-puzzle-expired = That day's puzzles have closed. { $command } shows today's.
refused-already-shared = You have already shared that day's result here, or in too many channels.
refused-streaks-filtered = A puzzle streak belongs to no season or rule set. Leave out { $period }, { $rules } and { $season }.
refused-skill-period = Skill goes by each player's latest games. Leave out { $period } and { $season }.
refused-server-only = That works only in a server, and not in a direct message.
refused-rating-per-season = A rating covers a whole season and every rule set. For a month or one rule set, choose { $wins } or { $points }.
refused-month-with-season = A table covers a month or a season. Leave out { $period } or { $season }.
refused-no-such-season = This server is in season { $season }, so choose one from 1 to { $season }.
refused-needs-manage-server = That needs the Manage Server permission.
refused-season-changed = The season has changed since this was asked, so nothing was done.
refused-daily-cannot-post = I cannot post in this channel. Use another, or let me view this one and send messages in it.
# $soon, $weekday and $date are examples of what to type, which must be in English.
refused-time-unreadable = I cannot read that time. Try { $soon }, { $weekday } or { $date }.
refused-time-ambiguous = That date could be read in two ways. Put the year first, as in { $date }.
# $one and $other are what to type, such as "friday 7:30am" and "friday 7:30pm".
refused-time-two-ways = That could mean { $one } or { $other }. Give the one that you mean.
refused-time-range = Give only the time of the start, as in { $weekday }.
refused-time-no-such-date = There is no such date.
refused-time-skipped = That time does not exist on that night, because the clocks go forward.
refused-time-abbreviation = I cannot tell which time zone that abbreviation means on that date. Leave it out, and use an option such as { $option }.
refused-time-no-hour = Give a time of day too, as in { $weekday }.
refused-time-no-zone = I do not know your time zone. Give the { $option } option, or have an admin set one with { $command }.
refused-time-unknown-zone = I do not know that time zone. Choose one of the suggestions, such as { $example }.
refused-time-past = That time is in the past.
refused-time-far = That time is more than { $days } days ahead.
refused-tournament-needs-server = Tournaments are played in a Discord server that has added me.
refused-tournament-cannot-post = I cannot post in this channel, so I could not announce the rounds. Use another, or ask an admin to let me view this one and send messages in it.
refused-tournament-not-in-thread = I cannot post in this private thread, so I could not announce the rounds. Mention me here to add me, and then try again.
refused-tournament-one-here = This channel already has a tournament. { $command } shows it, and another channel can have its own.
refused-tournament-name = A tournament's name can have at most { $limit } characters.
refused-tournament-rounds = Only a Swiss tournament lets you choose its rounds. Leave out { $option }.
refused-tournament-minutes = Only an arena lasts a set number of minutes. Leave out { $option }.
refused-tournament-slow-arena = An arena needs a clock that is counted in minutes, so that its games end in time.
refused-tournament-repeat = A tournament that repeats needs a time for its first start. Give { $option } too.
refused-tournament-waiting = This server has { $limit } tournaments waiting for their time, which is the limit.
refused-tournament-own-waiting = You have { $limit } tournaments waiting for their time, which is the limit for anyone but an admin.
# $starts and $name are options.
refused-tournament-no-edit = Say what to change: give { $starts }, { $name } or both.
refused-tournament-which = That could mean several tournaments. Choose one with the { $option } option.
refused-tournament-none = I found no tournament here. Make one with { $command }.
refused-tournament-no-game-left = The tournament's last games have begun, so there is none left for you.
refused-tournament-not-started = This tournament has not started, so it has no standings. You can cancel it instead.
refused-tournament-no-entrant = That player is not in this tournament.
refused-tournament-not-awaited = No tournament in this server is waiting for the result of that game.
refused-tournament-not-in-game = The winner must be one of that game's two players.
refused-tournament-own-game = That would decide a game of your own. Ask an admin to do it.
refused-tournament-full = This tournament is full: the limit is { $limit } players.
refused-tournament-entered = You are already in this tournament.
refused-tournament-not-entered = You are not in this tournament.
refused-tournament-left = You have left this tournament, and cannot join it again.
# They were removed, or have left for good.
refused-tournament-out = You are no longer in this tournament, and cannot join it again.
refused-tournament-not-organiser = Only the tournament's creator or an admin can do that.
refused-tournament-too-few = A tournament needs at least { $fewest } players. Wait for more to join.
refused-tournament-started = This tournament has already started. { $command } shows how it stands.
refused-tournament-over = This tournament is over. Make another with { $command }.
refused-outdated-button = Sorry, that button no longer works. { $command } leads to everything that I can do.
refused-unknown-command = I do not know that command. { $command } lists them.
refused-bad-option = { $option } is missing, or has a value that it does not take.

## Why a move is not allowed

illegal-none-at-home = You have no piece at home.
illegal-no-piece = You have no piece to move on { $square }.
illegal-split-count = A piece must move exactly { $short }, { $long } or their total, { $total }.
# $count is the throw, or what is left of it.
illegal-count = You must move exactly { $count }.
illegal-forward-first = A piece moves backward only when none of yours can move forward.
illegal-never-backward = Pieces never move backward in these rules.
illegal-already-moved = That piece has already moved with this throw.
illegal-whole-throw = You must use the whole throw, and after that move you could not.
illegal-larger-count = Only one part of the throw can be played, so it must be the larger.

## What is in a piece's way. These also tell both players why a throw was lost, so they address nobody.

bar-must-stop = A piece must land exactly on { $square }.
bar-exact-count = Bearing off from { $square } takes exactly { $count }.
bar-first-row = A side cannot bear off while one of its own pieces is in the top row.
bar-below-start = No piece can go back past square 1.
bar-own-piece = A piece of the same colour is on { $square }.
bar-safe-square = The piece on { $square } is on a safe square.
bar-pair = The pair on { $first }-{ $last } cannot be attacked.
bar-block = The block on { $first }-{ $last } is in the way.

## Descriptions of commands and their options: at most 100 characters each. True and False are
## Discord's own words, and stay in English.

about-senet = Play Senet, the ancient Egyptian race game
about-senet-admin = Manage Senet in this server
# In the Apps menu on someone's name: at most 32 characters.
menu-challenge = Challenge to Senet
about-help = New here? Start with this
about-learn = Learn Senet in three minutes, by playing
about-puzzle = Solve today's three puzzles
about-lobby = Find a game to join or watch
about-challenge = Challenge a friend, or anyone
about-computer = Play against the computer
about-throw = Throw the sticks, or the die
about-move = Move a piece
about-board = Show your board again in this channel
about-resign = Give up, or withdraw a challenge
about-hint = Get a hint in a game against the computer
about-review = Find better moves in a finished game, and see who was lucky
about-replay = Go through a game move by move
about-leaderboard = See this server's best players
about-stats = See a player's rating and results
about-games = List a player's games
about-settings = See or change your settings
about-forget-me = Erase all that is stored about you
about-rules = Read the rules
about-defaults = See or set this server's usual rules, clock, language and time zone
about-daily = Post the day's puzzles in this channel every day
about-void = Make a game count for nobody, even a finished one
about-hide = Hide a player from the leaderboards, or show them again
about-season = Start a new season of ratings
about-ban = Ban a player from challenges and tournaments here, or lift the ban
about-tournament = Run tournaments
about-tournament-create = Create a tournament for players to join
about-tournament-edit = Move or rename a tournament that has not started
about-tournament-start = Start the tournament now
about-tournament-standings = See the standings and your own game
about-tournament-leave = Leave the tournament
about-tournament-cancel = Cancel the tournament, with no champion
about-tournament-list = List this server's tournaments
about-tournament-finish = End the tournament now, with a podium
about-tournament-remove = Take a player out of the tournament, without a ban
about-tournament-award = Decide who wins a game
option-opponent = Choose your opponent. If you do not, anyone may accept
option-rules = Choose the rules
option-points = Play a match of several rounds, to this many points
option-clock = Choose how much time the players have
option-rated = Choose False for a game that does not change ratings
option-thread = Play in a new thread
option-private = Play where only you can see the game
option-level = Choose how well the computer plays. If you do not, you get your next level
option-game = Choose the game, if you have several
option-game-required = Choose the game
option-game-latest = Choose the game. If you do not, it is your latest
option-piece = Give the piece's square, such as 12, or the move, such as 12-15
option-by = Choose what to rank by
option-period = Count this season, or only this month
option-rules-counted = Count only games under these rules
option-season = Give the number of an earlier season
option-whose = Choose a player. If you do not, it is you
option-player = Choose the player
option-auto-throw = Have me throw for you
option-style = Choose how boards are drawn on your turn
option-pings = Be pinged for challenges, your turn and results
option-challenges = Let others challenge you by name
option-language = Choose the language of messages that only you see
option-server-language = Choose the language of messages that everyone sees
option-hidden = Choose False to show the player again
option-banned = Choose False to lift the ban
option-format = Choose how opponents are found. The usual way is Swiss
option-tournament-rules = Choose the rules. The usual ones are the server's, or else Quick
option-tournament-clock = Choose the time for each game. The usual is 5 minutes each
option-rounds = Set the number of rounds in a Swiss tournament
option-name = Give the tournament a name
# The examples are what is typed, which must stay in English.
option-starts = Say in English when it starts, such as Friday 19:30 or in 2 hours
option-zone = Give the time zone, such as Europe/Berlin
option-repeat = Hold it again every day or every week
option-minutes = Set how many minutes an arena lasts. The usual is 40
option-tournament = Choose the tournament
option-winner = Choose the winner
option-at = Give the time of day, such as 09:00. If you do not, it is now
option-off = Choose True to stop the posts
# The formats of a tournament.
choice-swiss = Swiss
choice-knockout = Knockout
choice-arena = Arena
choice-round-robin = Round robin
# How often a tournament repeats.
choice-daily = every day
choice-weekly = every week
# What a leaderboard ranks by.
choice-rating = rating
choice-skill = skill
choice-wins = wins
choice-points = points
choice-puzzles = puzzle streak
# The period that a leaderboard covers.
choice-season = this season
# The choice of no particular language.
choice-automatic = automatic
choice-month = this month

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Senet: race your pieces from 1 to 30 and off the board.
    Type { $learn } for lessons, { $help } for more, or { $quit } to leave. Any word in [brackets] can be typed too.
terminal-resuming = Resuming game { $game }. Type { $resign } to give it up.
terminal-goodbye = Everything is saved in { $file }. The same command resumes an unfinished game.
terminal-saved = Saved as { $file }
terminal-not-saved = Could not save { $file }: { $error }
# These four are prompts. "Enter" is the key.
terminal-throw = Enter to throw
terminal-move = Your move (a letter, or squares such as 12-15)
terminal-continue = Enter to go on
terminal-next = What next
