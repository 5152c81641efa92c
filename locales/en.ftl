### Every word that a player sees or hears. docs/translating.md says how to write it in another language.


## The language picker

# In the language itself.
language-name = English
language-label = Language
language-note = Other languages are model-translated. Corrections are welcome.


## Shared words

# The name that children know the game by.
site-name = Tic-tac-toe
page-title = { $title } · { site-name }
site-preview = Classic, vanish or Ultimate, on one phone, on two, or against the computer. No accounts, adverts or clocks.
app-description = Play on one phone, on two, or against the computer.
guides = Guides
# These two share the masthead with the picker: 20 letters together.
rules = Rules
strategy = Strategy
# A button beside lobby-prompt: 7 letters.
play = Play
start-new-game = Start a new game
back-to-room = Back to the room

# This and "computer" stand wherever a $name does, so no sentence may need to inflect a name. 10 letters.
unnamed-player = Player { $number }
# Follows the name, where both players have the same one.
namesake = ({ $number })
computer = Computer
player = { $name }
versus = { $first } v { $second }

variant = { $variant ->
   *[classic] classic
    [vanish] vanish
    [ultimate] Ultimate
}

square = { $square ->
    [top-left] top left
    [top-middle] top middle
    [top-right] top right
    [middle-left] middle left
   *[centre] centre
    [middle-right] middle right
    [bottom-left] bottom left
    [bottom-middle] bottom middle
    [bottom-right] bottom right
}

line = { $line ->
   *[top-row] top row
    [middle-row] middle row
    [bottom-row] bottom row
    [left-column] left column
    [middle-column] middle column
    [right-column] right column
    [falling-diagonal] diagonal from the top left
    [rising-diagonal] diagonal from the top right
}


## The board, as a screen reader hears it

board = Board
# A picture of a board is this, and then each square that matters, with a full stop after it.
diagram = Board.
diagram-empty = Empty.
full-stop = .
square-empty = { square }, empty
square-marked = { square-empty }, marked
square-taken = { square }, { $mark }
square-doomed = { square-taken }, vanishes next
square-ageing = { $count ->
    [one] { square-taken }, oldest
   *[other] { square-taken }, { $count } turns left
}
square-winning = { square-taken }, winning line
# What playing on a square leads to, written inside it: three lines of 9 letters. $count is in moves, both players' together.
worth-win = <spoken>{ $caption }: </spoken><b>Win</b> in { $count } <small>for { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>Draw</b> <small>for { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>Loss</b> in { $count } <small>for { $mark }</small>


## The rules page

explore = Explore<spoken> this position: { $caption }</spoken>
learn-to-win = Learn to win
rules-preview = The rules of tic-tac-toe: classic, vanish and Ultimate
rules-heading = How to play
rules-lead = Take turns to mark a square. Three of your marks in a line wins the round.
rules-classic-heading = Classic
rules-classic = Whoever opens plays X, and the other player O. You cannot play on a square that is taken. If all nine squares fill up with no line, the round is a draw. A line made by the ninth mark still wins.
rules-classic-win = X wins: three in a line.
rules-classic-draw = A draw: a full board and no line.
rules-lines-heading = The eight lines
rules-lines = Three rows, three columns and two diagonals.
rules-not-lines-heading = What is not a line
rules-not-lines = A line is straight and runs right across the board. It cannot turn a corner, bend, or go off one side and come back on the other.
rules-vanish-heading = Vanish
rules-vanish = Good players always draw at classic. In vanish, you keep only three pieces: when you play a fourth, your oldest leaves the board. Pieces shrink as they age, and the dots under each count its turns left. The one that is about to go wears a dashed ring.
rules-vanish-order = It still fills its square while you choose, so you cannot play there. Then it leaves, your new piece lands, and only then do lines count.
rules-miscount-heading = The line that everyone miscounts
rules-miscount-before = X to move. The left column looks like a win, but the top left X wears the ring.
rules-miscount-after = X plays middle left, and the top left X leaves. That is two in a line, not three, and O can now win on the marked square.
rules-stalemate = The board never fills up, so after 60 moves with no line the round is a stalemate, which counts as a draw. A line made by move 60 wins.
rules-matches-heading = Matches and who opens
rules-matches = A match is first to 1, 2 or 3 points. Winning a round scores a point, and a draw scores nothing. After a classic draw, one tap starts the next round in vanish with the score kept.
rules-openers = Player 1 opens the first round, and then you take turns to open. Or choose “the loser” in the lobby: the loser of a round opens the next, the opener switches after a draw, and the loser of a match opens the rematch. Against the computer you always take turns to open. When you take turns, you also take turns to open a rematch.
rules-colours = The opener is always X, so your mark changes from round to round. Your colour does not.
rules-child-heading = Playing with a child
rules-piece = <b>Pick a piece.</b> Tap your own card above the board, and choose an animal or a shape. It stays yours in every round, whoever opens. The device remembers it with your name.
rules-helper = <b>The helper</b> is on the same card, when you play on one screen or against the computer. On that player’s turn, it points to a square that wins or must be blocked.
rules-takebacks-heading = Take-backs
rules-takebacks-people = <b>With two players</b>, you have 2.5 seconds to take back a mis-tap, even one that ended the match. Ask your opponent first. Their next move ends the chance. If 2.5 seconds is too short, choose untimed take-backs in the lobby, which last until the next move.
rules-takebacks-computer = <b>Against the computer</b>, Undo is always there. Each press takes back your move and the computer’s reply. The result card says how many you used.
rules-slips-heading = Slips
rules-slips = A slip is missing a win that was there to take, or letting your opponent win on their next move when you could have stopped it. The summary counts each player’s slips, and the review shows the square that was needed. A move that you took back is no slip.
rules-computer-heading = The computer
rules-easy-heading = Easy
rules-easy = Often misses wins and blocks. <b>Learn on this level</b>: if you never slip, you will win most rounds.
rules-medium-heading = Medium
rules-medium = Never slips, but plans nothing. Beat it with a <a>fork</a>.
rules-tough-heading = Tough
rules-tough = Looks four moves ahead, counting both players’. It sees a fork coming, but not the move that leads to one.
rules-hard-heading = Hard
rules-hard = Plays perfectly. In classic it cannot be beaten. In vanish the opener can force a win, so Hard wins every round that it opens, and loses to a perfect opener.
rules-ways-heading = Ways to play
rules-paper-heading = On paper
rules-paper = Draw two lines down and two across. For vanish, use three coins each, and always move the one that has been on the board longest to an empty square.
rules-one-phone-heading = On one phone
rules-one-phone = Choose “Two players” and pass it back and forth.
rules-two-devices-heading = On two devices
rules-two-devices = Choose “A friend”, then send the link or show the QR code. A one-phone match can switch at any moment with “Play on two devices” in its menu.
rules-keyboard-heading = With a keyboard
rules-keyboard = Tab to the board. Then press 1 to 9, counting from the top left as you would read, or move with the arrows and play with Enter. U takes back.
rules-questions-heading = Questions
rules-first-player-question = Can the first player always win?
rules-first-player-answer = Not in classic, where perfect play draws. In vanish they can, but it takes 13 moves and few people find them.
rules-time-question = Is there a time limit?
rules-time-answer = Not in a match: nobody loses by waiting or by losing their connection. In a tournament, your opponent may claim the win if you do not move for a minute (two in Ultimate).
rules-closed-question = I closed the page. Is my match gone?
rules-closed-answer = No. Open the link again in the same browser, or tap “{ own-games }” in the lobby.
rules-watching-question = Why am I only watching?
rules-watching-answer = A seat belongs to one browser, and a chat app’s own browser counts as another. Use “Move to another device” in the first one, or ask the host to reopen the second seat.
rules-offline-question = Does it work offline?
rules-offline-yes = Yes. This browser has the game now, so you can play on one phone or against the computer with no connection. Add it to your home screen to keep it close. Only tournaments and matches on two devices need the server.
rules-offline-iphone = On an iPhone or iPad, the game on your home screen keeps its own matches, apart from Safari’s. Open it once while you are online, so that it works offline too.
rules-offline-no = Not in this browser at this address. Offline play needs a secure (https) address, JavaScript, and a browser that lets the game keep its files.
rules-kept-heading = What is kept
rules-kept-on-device = <b>On your device</b>, two cookies: a random number that stands for your browser, and your last choices, names and pieces. The browser also keeps whether you muted the sound, and a cookie holds your language if you pick one.
rules-kept-progress = <b>If you try puzzles or play the computer</b>, another cookie remembers how you did. <a>The puzzles page</a> says what is in it, and clears it.
rules-kept-offline = <b>For playing offline</b>, the browser keeps the game itself, your last choices, a copy of your recent one-phone and computer matches from the server, and up to 50 matches begun on the device. Past 50, the oldest finished one goes first. Matches begun on the device are never stored on the server. Clearing this site’s data deletes them, and so may Safari after a week without a visit, unless the game is on your home screen. If the connection drops during a match from the server, what you play offline is sent to the server afterwards.
rules-kept-tournament = <b>For a tournament</b>, the server also keeps its players’ names, their browsers’ random numbers and their games, for as long as it keeps a room.
rules-kept-on-server = <b>On the server</b>, each room’s settings, names, moves and scores, with the random numbers of the browsers that sat in it and their private links. The room’s page says how long it is kept; then it is deleted. There are no accounts and no trackers, and nothing is sent to any other site.


## The strategy page

explore-any = Explore any position
strategy-preview = How to win at tic-tac-toe
strategy-heading = How to win
strategy-title = { strategy }: { variant-summary }
strategy-lead = Win if you can. Block if you must. Otherwise, try to make two threats at once.
strategy-squares-heading = The best squares
strategy-squares = The centre is on four lines, a corner is on three, and an edge is on only two. So in classic, open in the centre and take a corner next. An edge is a last resort. If both players are perfect, the round is a draw.
strategy-blocking-heading = Blocking
strategy-blocking = Before every move, look for two of your opponent’s marks in a line with the third square empty.
strategy-block = O to move. X has two on a diagonal, so O must take the bottom left. Anything else loses.
strategy-forks-heading = Building a fork
strategy-forks = A fork is two threats at once. Your opponent can block only one, so forks decide most rounds.
strategy-fork-start = X took the centre, and O only an edge. X takes a corner, which forces O to block.
strategy-fork-join = O has blocked. Now X wants a square that joins two lines. Either marked one will do.
strategy-fork-made = A fork. X threatens both marked squares, and O can block only one.
strategy-second-heading = Playing second
strategy-second = In classic, you can always hold the draw. Take the centre if it is free, and a corner if it is not. After that, do the first of these that you can.
strategy-step-win = Make a line.
strategy-step-block = Block two in a line.
strategy-step-force = Make two in a line yourself, but only if the square where your opponent must block does not give them a fork.
strategy-step-fork = Take a square where your opponent could make a fork. If there is none, any square will do.
strategy-answer-centre = Answer the centre with a corner. An edge loses.
strategy-answer-corner = Answer a corner with the centre. Everything else loses.
strategy-answer-edge = Answer an edge with the centre too.
strategy-corner-and-edge = X could fork at the top right. Each marked square makes X block somewhere harmless. The bottom left would make X block at the top right, and that is the fork.
strategy-opposite-corners = Against two opposite corners, take an edge. A corner would make X block on a fork.
strategy-vanish = The pieces with one dot are about to leave, so picture the board without them. Each idea below has a puzzle.
strategy-decoy-heading = Only your two newest pieces count
strategy-decoy = Your ringed piece leaves before your new one lands, so it cannot be part of your line.
strategy-decoy-puzzle = X to move. The marked square looks like a win, but that line needs the ringed X. Find the real one.
strategy-false-threat-heading = Some threats are empty
strategy-false-threat = The same goes for your opponent, once they have three pieces on the board. Two in a line are then no threat if one of them is their oldest piece, so do not waste a move on them. While they have only two pieces, none leaves, and you must block.
strategy-false-threat-puzzle = X to move. O seems to threaten the marked square, but the top right O leaves first. Use the free move to win.
strategy-opening-heading = Open on an edge
strategy-opening = In vanish, start on an edge, not in the centre. After that, check the three ideas above on every move, whichever side you play.
solve-it = Solve it<spoken>: { $caption }</spoken>
strategy-vanish-opening = Only an edge forces a win, in 13 moves. The centre and the corners draw.
strategy-trap-heading = The vanish trap
strategy-trap = Before every move, ask which piece is about to leave, and whether it is holding a line shut.
strategy-trap-seen = O to move. The centre X is the oldest, so the middle column is no threat. O takes the bottom right.
strategy-trap-set = Only the ringed X holds the diagonal shut, and it leaves whatever X plays.
strategy-trap-sprung = X tried the column, the centre came free, and O won there.


## The lobby

# These four: 19 letters.
lobby-prompt = Tap a square to start
starting = Starting…
still-starting = Wait for the room.
starting-slowly = No answer yet…
opponent-label = Who’s playing
# Three small tiles: three lines of 10 letters in all, or 13 in <small>.
opponent-friend = Two players <small>on one screen</small>
opponent-link = A friend <small>on another device</small>
opponent-computer = Computer <small>easy to hard</small>
# The labels and choices of the settings: no word over 10 letters, and 7 for a level.
variant-label = Rules
variant-choice = { $variant ->
   *[classic] Classic <small>3 in a row</small>
    [vanish] Vanish <small>3 pieces each</small>
    [ultimate] Ultimate <small>9 boards</small>
}
target-label = First to
target-choice = { $target }
level-label = Computer’s level
level-choice = { $level ->
    [easy] Easy
   *[medium] Medium
    [tough] Tough
    [hard] Hard
}
# The computer has ten steps in Ultimate, in place of its four levels.
step-choice = Step { $number }
step-beaten = { step-choice }, beaten
step-suggested = Next to beat: step { $number } of 10
name-label = Player { $number }’s name
# In an empty field, beside a piece: 9 letters.
name-prompt = Name
# 14 letters.
settings-label = More options
variant-summary = { $variant ->
   *[classic] Classic
    [vanish] Vanish
    [ultimate] Ultimate
}
target-summary = First to { $target }
opener-summary = Loser opens
first-summary = You go second
takeback-summary = Untimed take-backs
opener-label = Who opens
first-you = You
opener-alternate = Take turns
opener-loser = The loser
takeback-label = Take-backs
takeback-timed = Timed <small>2.5 seconds</small>
takeback-untimed = Untimed <small>to the next move</small>
badges-heading = Your badges
beaten-in = Beaten in { variant }:
held-hard = Three draws with Hard
own-games = Your games
# Heard in place of the number in the masthead.
games-due = Your games. Waiting for your move: { $count }
# These two head the lists of games, as listed-your-move does.
games-waiting = Waiting
games-finished = Finished
games-none = This browser has no games yet.
just-now = just now
minutes-ago = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
record-heading = Rounds against the computer
# Heads of columns, on either side of total-draws: 9 letters.
record-won = Won
record-lost = Lost
listed-your-move = Your move
listed-waiting = Waiting for a friend
forget-label = Remove { versus } from this list
forget-effect = The match stays at its link, but leaves this list.
forget-confirm = Remove
lobby-promise = No accounts, adverts or clocks.

code-label = Join with a code or link
code-example = K7MQ-4XWD-2HNP
# A button beside the box for a code: 8 letters.
code-submit = Go
find-heading = Join a game
find-help = A tournament’s code has 6 letters and digits, and a room’s has 12. You can also paste the whole link.


## A private link

resume-title = Continue here
resume-preview-title = A private tic-tac-toe link
resume-preview = Open it on the device that you want to play on.
resume-heading = Continue on this device?
resume-one-seat = This moves { $name }’s seat in the match { versus } to this device.
resume-both-seats = This moves both seats in the match { versus } to this device.
resume-effect = The old device can then only watch, and this link stops working.
resume-own = This seat is on this device already. Open the link on the other one.
resume-opponents = This is { $name }’s private link, and you have the other seat. You would hold both, and { $name } could only watch.
resume-confirm = Continue here
resume-decline = Just watch
resume-cancel = Keep things as they are


## A room: its title and the preview of its link

title-invited = You are invited
title-your-turn = Your turn
title-turn-of = { $name }’s move
title-round-over = Round over
title-match-over = Match over
invitation-preview-title = { $name } invites you to tic-tac-toe
invitation-preview-unnamed = You are invited to tic-tac-toe
invitation-preview = { settings }. Open the link and tap Join. No account needed.
turn-preview-title = It’s { $name }’s move
turn-preview = Tic-tac-toe, { versus }. Open the link to carry on.
match-preview-title = Tic-tac-toe: { versus }
match-preview = { settings }. Open the link to watch. No account needed.


## A room: above the board

# Heard between a player's name and their score.
score-label = , { $mark }, score
# Tiny tags under a name: 7 letters. "open" is of the seat, and "away" of its player.
tag-you = you
tag-away = away
tag-open = open
level-tag = { $level ->
    [easy] easy
   *[medium] medium
    [tough] tough
    [hard] hard
}
step-tag = step { $number }
# These two stand between the players: 9 letters.
round-number = Round { $number }
draw-count = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}

# Headlines: 22 letters, or 16 and a name.
your-turn = Your move<spoken>, as { $mark }</spoken>
turn-of = { $name }’s move<spoken>, as { $mark }</spoken>
you-win = You win!
wins = { $name } wins!
you-win-match = You win the match!
wins-match = { $name } wins the match!
a-draw = A draw
stalemate = Stalemate

# From here to wait-for-computer, one line: 40 letters, or 33 and a name.
you-miscounted = Your line needed the piece that left.
miscounted = { $name }’s line needed the piece that left.
hint-unseated = You no longer have a seat here.
hint-invited = You are invited. Join below.
hint-tap-to-join = Tap a square to join and play it.
hint-freed = This was { $name }’s seat. Join below.
hint-predecessor = You have { $name }’s seat and score.
hint-watching = You are watching.
hint-waiting = Waiting for a friend. Invite them below.
hint-guest-gone = { $name } is out. Invite someone below.
hint-ring = The ringed piece leaves on this move.
hint-helper-win = The helper has found a winning square.
hint-helper-block = The helper says: block that square.
hint-helper-board = The helper says: that wins a small board.
hint-helper-danger = Careful: a marked square loses the round.
hint-away = Your opponent is not connected.
resigned = { $name } resigned.
settings = First to { $target }, { variant } rules

# Why a tap on a square is not sent.
tap-occupied = Choose an empty square.
tap-round-over = The round has ended.
tap-astray = Something else happened first.
wait-for-turn = Wait for your move.
ringed = Still taken: it leaves after you move.
wait-for-computer = Wait for the computer’s move.

mute = Mute
undo = Undo
resign = Resign
resign-effect = You lose this round.
resign-effect-one-phone = The player whose move it is loses this round.
resign-confirm = Yes, resign
# Two lines of 24 letters.
take-back = Take back <small>ask your opponent first</small>


## A room: a player's own card

# Heard at the end of the card, which is a button.
card-action = . Pick a piece, or change the name
piece-heading = Pick a piece
# These also name the players of a tournament, with a number after them: 10 letters.
piece = { $piece ->
   *[cat] Cat
    [dog] Dog
    [rabbit] Rabbit
    [fox] Fox
    [owl] Owl
    [frog] Frog
    [otter] Otter
    [fish] Fish
    [star] Star
    [heart] Heart
    [moon] Moon
    [sun] Sun
}
piece-none = X and O
# A switch, for a young player.
helper = Helper
helper-help = Points to a square that wins or must be blocked. Everyone can see it, and a match with it earns no badge.
# Heard after a player's score.
helper-is-on = , helper on
# Closes the card: 10 letters.
done = Done


## A room: what a screen reader is told after each change

say-round = Round { $number }, { variant }.
say-taken-back = Move taken back.
say-played = { $name } played { $mark }, { square }.
say-vanished = { $mark } vanished from { square }.
say-your-turn = Your move, as { $mark }.
say-turn-of = { $name }’s move, as { $mark }.
say-doomed = The { square } { $mark } vanishes next.
say-round-won = { $name } wins the round with the { line }.
say-match-won = { $name } wins the match with the { line }.
say-draw = A draw.
say-stalemate = Stalemate: 60 moves and no line.
say-score = { $first } { $first-score }, { $second } { $second-score }.
say-unseated = You no longer have a seat.
say-seat-open = The second seat is open.
say-guest-gone = { $name } is no longer in the match.
say-one-device = Both players are on this device.
say-here = { $name } is here.
say-away = { $name } is not connected.


## A room: results

# The three values of $verdict.
verdict-won = { $name } won
verdict-drawn = drawn
verdict-stalemate = stalemate
round-result = Round { $number }: { $verdict }
round-link = Round { $number }<spoken>: { $verdict }</spoken>
last-round = <small>Last round:</small> { $verdict }
last-match = <small>Last match:</small> { $verdict }
ended-in-line = Three in a row on move { $number }.
ended-full = A full board and no line.
ended-long = 60 moves, so a draw.
takebacks-used = { $count ->
    [one] { $count } take-back used.
   *[other] { $count } take-backs used.
}
review = Review
next-round = Next round
next-round-in = { $variant ->
   *[classic] Back to classic
    [vanish] Try vanish
    [ultimate] Try Ultimate
}
rematch = Rematch
next-level = Now try { level-choice }
next-step = Now try step { $number }
classic-mastered = Three draws with Hard earn a badge! In classic, that is the best that anyone can do. Vanish can be won.
find-better-move = Find the better move
find-the-finish = Play the winner’s last moves
rematch-in = Switch to { variant }
total-score = Score
total-slips = Slips
total-takebacks = Take-backs
total-draws = Draws
review-a-round = Review a round
matches-won = <small>Matches won</small> { $first }: { $first-score }, { $second }: { $second-score }
# It is sent to a friend, with a link after it.
result-shared = We played tic-tac-toe. { $first }: { $first-score }, { $second }: { $second-score }. See how the round went:


## A room: seats and sharing

invites-you = { $name } invites you to play
join-again = You are no longer seated. Join again?
your-name = Your name
# Heard before the names that the device remembers, which are buttons.
known-names = Recent names
are-you = Are you { $name }?
yes = Yes
name-if-not = If not, your name
join = Join
unseated-heading = You are no longer seated
unseated-host = Your seat moved to another device. To bring it back, use “{ private-heading }” there.
unseated-guest = Your seat was released, or moved to another device. You can still watch.
watching-heading = You are watching
# A chat app's own browser has none of the phone's cookies, so a host can arrive here as a stranger.
are-you-host = If you are { $name }, open this link in the browser that you began in.
are-you-player = If one of them is you, open this link in the browser that you began in, or open your private link here.
watching-one-phone = This match is on one phone. To get in as a guest, ask { $name } to tap “{ play-on-two }” in the menu.
watching-full = Both seats are taken, by { $first } and { $second }.
watching-computer = { $name } is playing the computer.
start-own-game = Start your own game

# Asked of the host, before they send the invitation. One line: 36 letters.
ask-name = Who is inviting? Type your name.
skip = Skip
invite-heading = Invite a friend
share-heading = Share this room
show-qr = QR code
qr-code = QR code of the room link
share = Share
copy = Copy
copy-link = Copy link
copied = Copied
room-code = Room code
link-is-local = This link works only on this computer. To invite a phone, start the game at this computer’s network address, such as 192.168.1.7, instead of localhost.
play-on-one = Play on this one device instead
is-it-still = Is the second player still { $name }?
someone-else = No, someone else
play-on-two = Play on two devices
play-on-two-effect = { $name }’s seat opens, and you get a link to send. The score stays.
play-on-two-confirm = Yes, open the seat
menu = Menu
# A switch, for two players on one device.
face-to-face = Face to face
face-to-face-help = For a device that lies flat between you. The far side is turned to face the second player.
rename = Save
nudge = Tell { $name } it’s their move
nudge-text = Your move at tic-tac-toe, { $name }!
nudge-result = Tell { $name } the result
nudge-result-text = Our round of tic-tac-toe is over, { $name }!
# Leads to another match in which it is the reader's move.
go-to-next-game = Next game
reopen-heading = Reopen the second seat
reopen-effect = { $name } loses it. Then invite anyone, or play on this one device.
reopen-confirm = Yes, reopen the seat
leave-heading = Leave this match
leave-effect = The score stays, and anyone with the link can take your seat.
leave-confirm = Yes, leave
private-heading = Move to another device
private-help = Open this private link there, or paste it into the installed app’s lobby. Anyone who has it can take your seat.
private-is-local = On another device, put this computer’s network address in place of localhost.
copy-private-link = Copy private link

cookies-notice = Cookies seem to be blocked. See below.
cookies-heading = Cookies seem to be blocked
cookies-help = The game knows your seat by a cookie, and this browser sent none back. Allow cookies for this site, or use another browser. Until then you can only watch.
follow-again = Follow the game again
pause-updates = Pause automatic updates

kept = This room is kept for { $time } after its last change.
kept-in-memory = This room is kept for { $time } after its last change, or until the server restarts.
# The values of $time, used nowhere else.
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}


## A room: what its script says. One line: 40 letters.

reconnecting = Reconnecting…
connected = Connected.
no-answer = No answer yet. Still trying…
taps-wait = Your last tap has no answer yet, so wait for it.
not-delivered = That did not get through. Try again.
# When a tap is refused, those made after it are dropped too.
taps-dropped = Later taps were not played.
link-copied = Link copied.
signed-out = Signed out? Tap to reload.


## With no connection

ready-offline = Ready to play offline
# One line: 42 letters.
lobby-offline = Offline. You can still play on this device.
lobby-online = Back online.
opponent-link-offline = A friend <small>needs a connection</small>
listed-on-device = { $caption } · on this device
forget-effect-on-device = The match is only on this device, so it will be gone.
# One line: 40 letters.
hint-on-device = On this device: first to { $target }, { variant }
kept-on-device = This match is kept on this device only, so it cannot be shared.
playing-offline = Playing offline
kept-apart = The server could not take the match back, so it is now kept on this device only.
unreachable-heading = No connection
unreachable = The game’s server is not answering. This page will go on by itself when it does.
needs-connection = Playing a friend on another device needs a connection.
not-on-device-heading = Not on this device
not-on-device = Offline matches stay on the device where they were played. If that is this one, reload the page, unless the match has been removed.
cannot-keep = This device cannot keep matches: its storage is full, turned off or unreadable.
crashed = The game ran into a fault of its own, so nothing changed. Try again.


## Puzzles

puzzles = Puzzles
puzzles-preview = Tic-tac-toe puzzles: one a day, and all the practice that you like
daily-heading = Today’s puzzle
daily-ultimate = Today’s Ultimate puzzle
daily-solved = Solved. There is a new one tomorrow.
daily-play = Open today’s puzzle
daily-help = Monday’s is the easiest, and Sunday’s the hardest.
# Monday is 0. It must be short enough for a small button.
weekday = { $weekday ->
   *[0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
    [6] Sun
}
today = Today
# The value of $date, in puzzle-of-day and boast. January is 1.
calendar-date = { $day } { $month ->
   *[1] January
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
    [12] December
} { $year }
day-solved = { $caption }<spoken>, solved</spoken>
day-helped = { $caption }<spoken>, solved with help</spoken>
# Two counters side by side, each with its number above its words. "Help" is a hint or a second try.
count-clean = <b>{ $count }</b> solved without help
count-helped = <b>{ $count }</b> solved with help
practice-heading = Practice
practice-help = The filled button is your level. It steps up when you solve one unaided, and down when you miss.
practice-variant = { variant-summary }: win in…
practice-length = <spoken>{ variant-summary }: win in </spoken>{ $count }
mistakes-heading = Your own mistakes
mistakes-help = After a round that you lost or could have won, tap “{ find-better-move }”. This device keeps the last 20 until you solve them. In Ultimate, tap “{ try-again }” in the review. It keeps five of those.
clear-mistakes = Clear these mistakes
clear-mistakes-effect = They leave this list for good.
progress-heading = What this device remembers
progress-kept = One cookie holds the puzzles that you solved, your practice levels, your unsolved mistakes and your badges. The server stores none of it. The same cookie counts your rounds against the computer.
clear-confirm = Clear it all

puzzle-heading = Puzzle <small>{ variant }</small>
puzzle-of-day = Daily puzzle <small>{ $date }, { variant }</small>
puzzle-of-your-own = Turning point <small>{ variant }</small>
# A button beside the heading, as back-to-room is: 16 letters.
all-puzzles = All puzzles
challenge-win = Can you win in { $count } as { $mark }?
challenge-draw = Can you save the draw as { $mark }?
puzzle-preview = A tic-tac-toe puzzle, with { variant } rules. Open the link and tap your move.
# Headlines: 22 letters.
goal-win = Win in { $count } as { $mark }
goal-draw = Hold the draw as { $mark }
goal-better = Find a good move as { $mark }
puzzle-solved = Solved!
puzzle-told = That is the answer
puzzle-wrong = Not that one
puzzle-help = “Win in 3” is your move, the reply, and your winning move. Only the fastest win counts.

# Above a puzzle's board. Two lines: 75 letters.
puzzle-counting = The number counts your moves and theirs.
puzzle-one-move = Find a move that does not lose.
puzzle-ages = The dots under each piece count its turns left on the board.
# Here and below, $mark is the opponent.
puzzle-reply = Right! { $mark } answered at { square }.
puzzle-answer = The answer is { square }. Play it.
solved-win = That is the fastest win.
solved-draw = That move holds the draw.
told-not-counted = The answer was shown, so this does not count as solved.
solved-already = You have solved this one. Play it again if you like.
wrong-but-wins = That still wins, but it takes { $count } moves. There is a faster way.
wrong-miscounted = That line needed your ringed piece, which left. { $mark } answers at { square }.
wrong-loses-now = { $mark } answers at { square }, and wins.
wrong-loses = { $mark } answers at { square }, and can then force a win.
wrong-draws = { $mark } answers at { square }, and holds a draw.
idea-finish = You can make a line with this move.
idea-block = Your opponent is about to make a line. Stop it first.
idea-defend = Leave your opponent no way to force a win.
idea-fork = Make two threats at once.
idea-unstoppable = Set up a line that no reply can stop. A piece that is leaving blocks nothing.
idea-force = Make a threat that leaves only one reply.
idea-quiet = The move makes no threat yet. Picture the board after the oldest pieces leave.
# These are for Ultimate.
puzzle-any-good = Any move that is about as good as the best will do.
solved-better = That is a good move.
wrong-weaker = There is a stronger move.
puzzle-reply-in = Right! { $mark } answered: { place }.
puzzle-answer-in = Play the bulb: { place }.
wrong-loses-in = { $mark } answers and wins: { place }.
wrong-escapes = { $mark } answers ({ place }), and you cannot win in time.
idea-board = Look in the { board-name }.
idea-capture = The move wins a small board.
idea-sending = The move wins no board. Ask where each square sends your opponent.

show-hint = Hint
show-answer = Show the answer
try-again = Try again
next-puzzle = Next puzzle
share-puzzle = Share this puzzle
mistake-kept = This device keeps it <a>with your puzzles</a> until you solve it.
boast-heading = Tell a friend
boast = I solved the tic-tac-toe puzzle of { $date }, a win in { $count }, with no help. Can you?
boast-helped = I solved the tic-tac-toe puzzle of { $date }, a win in { $count }, with some help. Can you do it without?
# The value of $date in those two, for Ultimate’s daily.
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## The review

review-title = Review, move { $number }
review-preview-title = A tic-tac-toe round, reviewed
review-preview = Step through it and see what every square was worth.
review-heading = Review <small>{ variant }, move { $number } of { $total }</small>
# The mark is drawn before these two.
mark-wins = <spoken>{ $mark } </spoken>wins
mark-to-move = <spoken>{ $mark } </spoken>to move
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = Part of this link is damaged, so the rest of the round cannot be shown. Ask for the link again.
# These are above the board. Two lines: 65 letters and a name.
slip-by = { $slip ->
   *[missed-win] Slip: { $name } missed a win at { square }.
    [allowed-win] Slip: { $name } needed to block at { square }.
}
turning-here = The last move was the turning point.
outlook-win = { $name } can force a win in { $count }.
outlook-loss = With best play, { $name } loses in { $count }.
outlook-draw = With best play, this is a draw.
outlook-over = Step back to see what else was possible.
stepper = Step through the round
step-start = Start
step-back = Back one move
step-forward = Forward one move
step-end = End
what-if = What if?
back-to-round = Back to the round

play-on-heading = Play on from here
play-on-help = Take over as { $mark } against the computer. Pick its level:

turning-heading = The turning point
turning-win-to-loss = On move { $number }, { $name } took the { square } square, and that handed the win to { $other }.
turning-win-to-draw = On move { $number }, { $name } took the { square } square, and let a sure win get away.
turning-draw-to-loss = On move { $number }, { $name } took the { square } square, and after that { $other } could always win.
better-won-for = The { square } square would have won for { $name }.
better-won = The { square } square would have won.
better-drew = The { square } square would have saved a draw.
turning-show = Show that moment
no-turning-heading = No turning point
no-turning-won = Nobody gave away a draw or a win. X could force this from the very first move.
no-turning-drawn = Nobody gave away a draw or a win. Well played, both.
no-turning-given = Nobody gave away a draw or a win after the position that play began from.
no-turning-yet-heading = No turning point yet
no-turning-yet = Nobody has given anything away. Tap a square to try it.

moves-heading = The moves
listed-move = <spoken>{ $mark }, </spoken>{ square }
# These two are tags under a small board: no word over 9 letters.
listed-turning-point = turning point
listed-slip-tag = slip
listed-slip = { $slip ->
   *[missed-win] Slip: missed a win at { square }
    [allowed-win] Slip: needed to block at { square }
}
share-position = Share this position
share-position-help = This link never expires, and does not lead to any room.
review-help = Each empty square says how the round ends for the player to move if both play perfectly from there. “Win in 3” counts both players’ moves.


## Refusals by the game. One line: 40 letters.
## The English of these and of the problems below is also the "message" in JSON.

refused-spent-token = That private link no longer works.
refused-not-seated = You have no seat in this room.
refused-stale = The game had moved on. Look again.
refused-round-over = This round is over.
refused-not-your-turn = It is not your move yet.
refused-occupied = That square is taken.
refused-too-late = Too late to take that move back.
refused-nothing-to-undo = You have no move to take back.
refused-round-not-over = This round is not over yet.
refused-match-over = The match is over. Start a rematch.
refused-match-not-over = The match is not over yet.
refused-room-full = Both seats are taken. You can watch.
refused-computer-seat = The computer keeps its seat.
refused-piece-taken = The other player has that piece.
refused-two-devices = There is no helper on two devices.


## Problems

cross-site-heading = Not from here
cross-site = That form came from another site, so it was ignored.
too-large-heading = Too much to send
too-large = That was more than a form here can hold.
too-slow-heading = That took too long
too-slow = The form took too long to arrive. Try again.
rate-limited-heading = Not so fast
rate-limited = Too much at once. Try again in a moment.
no-room-heading = No such room
no-room = There is no room with that code. It may be mistyped, or the room may have expired.
incomplete-heading = Part of it is missing
incomplete = That link or code is incomplete. Copy all of it, or ask for it again.
no-page-heading = Nothing here
no-page = There is no page at this address.
wrong-method = This address does not take that kind of request.
already-resumed-heading = You are seated
already-resumed = That private link has been used, and this device has a seat already.
no-cookie-heading = Cookies are blocked
no-cookie = A seat needs a cookie, and this browser sent none. Allow cookies here, or use another browser.

unavailable-heading = Sorry, not right now
busy = The server is very busy. Try again in a moment.
full = The server has no space for a new room. Try again later.
cannot-save = The server cannot save right now, so nothing changed.
save-uncertain = The server could not confirm that this was saved. Check the game before you try again.
cannot-load = The server could not read this room. Try again later.

failed-heading = That did not work
cut-off = The form did not arrive whole.
link-too-long = This room's link is too long for a QR code.
damaged-link-heading = This link is damaged
damaged-link = Part of it is missing or was changed. Ask for it again, or pick another puzzle.
bad-move = { $reason ->
   *[occupied] Move { $number } ({ $written }) cannot be played: that square is taken.
    [round-over] Move { $number } ({ $written }) cannot be played: the round is already over.
    [not-a-square] Move { $number } ({ $written }) cannot be played: squares are numbered 1 to 9.
}
bad-try = { $reason ->
   *[occupied] Try { $number } ({ $written }) cannot be played: that square is taken.
    [round-over] Try { $number } ({ $written }) cannot be played: the puzzle has ended already.
    [not-a-square] Try { $number } ({ $written }) cannot be played: squares are numbered 1 to 9.
}
no-puzzle-heading = No puzzle here
no-puzzle-finished = That round is finished, so there is no move to find.
no-puzzle-lost = That position is lost for the player to move, so there is no good move to find.
no-puzzle-unproved = No short forced win could be proved in that position, so it is no puzzle.
no-such-length = The field "in" must be an odd number from { $number } to { $total } for { variant } puzzles.
name-too-long = { $count ->
    [one] A name can be { $count } character at most.
   *[other] A name can be { $count } characters at most.
}
code-missing = This needs a room's code or link.
# $field and $choices are names from the interface, and stay in English.
field-not-form = The field "{ $field }" must be sent as { $choices }.
field-repeated = The field "{ $field }" was given twice, with different values.
field-not-listed = The field "{ $field }" must be one of { $choices }.
field-not-number = The field "{ $field }" must be a whole number.
field-not-date = The field "{ $field }" must be a date such as 2026-12-25.
field-not-square = The field "{ $field }" must be a number from 1 to 9.
field-missing = The field "{ $field }" is missing.
field-needs-computer = The field "{ $field }" is only for a match against the computer.
field-finished = The field "{ $field }" is a finished round, which cannot be played on.
field-illegal = The field "{ $field }" is a move that cannot be played there.


## Ultimate: nine small boards inside a large one

board-name = { $board ->
    [top-left] top left board
    [top-middle] top middle board
    [top-right] top right board
    [middle-left] middle left board
   *[centre] centre board
    [middle-right] middle right board
    [bottom-left] bottom left board
    [bottom-middle] bottom middle board
    [bottom-right] bottom right board
}
# One of the 81 squares.
place = { board-name }, { square }

# What a screen reader calls a small board, and a square that would let the opponent play anywhere.
board-playable = { board-name }, play here
board-won = { board-name }, won by { $mark }
board-drawn = { board-name }, drawn
square-frees = { square-empty }, opens every board

ultimate-length = A round of Ultimate takes about ten minutes, so try first to 1.
# Above the board, for both players and for watchers. One line: 40 letters.
hint-opening = Your square picks their next board.
hint-sending = Each square leads to its matching board.
hint-sent = Next move: { board-name }.
hint-anywhere = Next move: any open board.
refused-wrong-board = You cannot play in that board now.

say-played-in = { $name } played { $mark }: { place }.
say-board-won = { $mark } wins the { board-name }.
say-board-drawn = The { board-name } is drawn.
ended-closed = Every board is closed, and there is no line.

rules-ultimate-heading = Ultimate
rules-ultimate = Nine small boards make one large one. Three in a line wins a small board, and three small boards in a line win the round. X opens anywhere. After that, the square that you play names the board in which your opponent must play.
rules-ultimate-sent = X played a top right square, so O must play in the top right board.
rules-ultimate-closed = A board is closed once it is won or full. A player who is sent to a closed board may play in any open one. A full board with no line counts for nobody. When every board is closed and there is no line, the round is a draw, whoever has more boards.
rules-ultimate-free = The last move names a board that is already won, so the next may be in any open board.
rules-ultimate-won = Three boards in a line win the round.
rules-ultimate-keyboard = With a keyboard, press a square’s number. When you may choose the board, press the board’s number first. Escape cancels the board.
rules-ultimate-computer = Nobody has solved Ultimate, so there the computer is not perfect. It has ten steps. The low ones look only a move or two ahead, and misjudge what they see. Each step after them looks further, and step 10 is very hard to beat.

lesson-sending = Every move does two things: it takes a square, and it chooses your opponent’s board. The second often matters more. In these positions, all but one of your squares send your opponent to where they win the round.
# Each task stands above the board in its lesson’s positions, and has two short lines.
task-sending = Only one square does not lose at once. Find it.
lesson-sending-title = Your square picks their board
lesson-poison-title = Look before you send
lesson-poison = Look at the board that your square names. If your opponent has two in a line there, they can win it at once, so another square is usually better. Even a square that wins you a board can be poisoned in this way.
task-poison = Find the best square that lets your opponent win no board.
lesson-free-title = A free move is a gift
lesson-free = A square that names a closed board lets your opponent play anywhere. Give them that only when you gain something in return.
task-free = Find the best square that gives no free choice of boards.
lesson-lines-title = Not every board is worth the same
lesson-lines = The centre board is on four lines, a corner on three and an edge on two. Fight for the boards that share a line with those that you have, and let the others go.
task-lines = Win the board that does most for a line of boards.
lesson-sacrifice-title = Give a board away
lesson-sacrifice = Sometimes the best square lets your opponent win a board. Ask whether that board helps them to a line, and where the square that wins it would send you.
task-sacrifice = Find the board that you can afford to give away.
lesson-counting-title = Count out the ending
lesson-counting = When few squares are left, stop guessing. Find the board that would win you the round. Then look for a square after which every reply sends you there, or lets you choose.
lesson-heading = Lesson { $number }: { $title }
puzzle-of-lesson = Lesson { $number } <small>{ $title }</small>
all-lessons = All lessons
learning-heading = Learn Ultimate
lessons-done = Lessons done: { $number } of { $total }

# The review. A "chance" is the score that a player can expect, with a draw as a half.
percent = { $percent }%
# These two are above the board. Two lines: 65 letters and a name.
outlook-estimate = Estimated chances: X { $crosses }, O { $noughts }.
outlook-proved = { $outcome ->
   *[win] Proved: { $name } can force a win.
    [draw] Proved: with best play, neither { $name } nor the opponent can win.
    [loss] Proved: with best play, { $name } loses.
}
# What a screen reader calls a square of the review.
worth-estimate = { square }: about { percent } for { $mark }
worth-proved = { $outcome ->
   *[win] { square }: a proved win for { $mark }
    [draw] { square }: a proved draw for { $mark }
    [loss] { square }: a proved loss for { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] Slip: { $name } missed a win ({ place }).
    [allowed-win] Slip: { $name } had a safe move ({ place }).
}
chances-graph = A graph of each player’s chances after every move, with a dot for each costly move.
costliest-heading = The moves that cost { $name } most
costly-move = Move { $number }: { place }
costly-better = The bulb shows a better move ({ place }).
costly-reply = See the best reply
costly-instead = See the better move
# Why a move was costly. $mark is the opponent. They also stand above the board: 75 letters.
why-gave-board = That move sent { $mark } to the { board-name }, which { $mark } could win at once.
why-gave-choice = That move gave { $mark } a free choice of boards.
why-missed-board = That move passed up winning the { board-name }.
why-missed-block = That move did not block { $mark }’s line in the { board-name }.
why-missed-win = That move let a sure win get away.
why-allowed-win = After that move, { $mark } could force a win.
why-weaker = Another move was stronger.
none-costly = No move has cost much.
chances-help = A tick marks the best squares, and a dot those that are nearly as good. “?” is weaker, and “??” much weaker. Tap a square to try it.
chances-stepping = Tap the graph to go to a move. In a what-if, stepping forward plays the best square.

bad-move-board = Move { $number } ({ $written }) cannot be played: it is in the wrong board.
bad-move-pair = Move { $number } ({ $written }) cannot be played: a move is two digits from 1 to 9.
field-not-place = The field "{ $field }" must be two digits from 1 to 9: the board, then the square.


## Tournaments. A "game" is one round between two of the players. The "organiser" runs the tournament.

tournament = Tournament
tournament-invitation = Run a tournament <small>for a class, a party or an office</small>
tournament-new-heading = Run a tournament
tournament-new-lead = Put one code on a screen. Everyone joins on their own device, and is paired again after each game.
# Two segments: no word over 10 letters.
names-label = Names
names-typed = Typed <small>by each player</small>
names-generated = Made up <small>such as Otter 7</small>
minutes-label = Length in minutes
minutes-help = Leave it empty to finish when you like.
tournament-create = Get the code
tournament-needs-connection = A tournament needs a connection.
# A player who has typed no name: "Otter 7".
generated-name = { piece } { $number }
tournament-title = Tournament <small>{ variant } rules</small>
tournament-preview-title = Join a tic-tac-toe tournament
tournament-preview = Open the link to play. No account needed.
# In the lobby's list.
tournament-listed = Back to your tournament
tournament-listed-over = Your tournament’s results

# On the projector. The address comes after the first, and the code after the second.
door-address = Go to
door-code = and type
door-locked = The door is locked, so nobody new can join.
tournament-qr = QR code of the tournament’s link
player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
more-players = and { $count } more
nobody-yet = Nobody has joined yet.
time-left = Time left
standings = Standings
# The headings of the standings and of the downloaded results: 8 letters.
column-rank = Place
column-name = Name
column-points = Points
column-wins = Wins
column-draws = Draws
column-losses = Losses
scoring = A win scores 3, and a draw 1.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
live-games = Games in play
watch-game = Watch { versus }
last-games = The last games are being played.
podium-heading = The winners
no-games = No game was finished.
show-screen = Show the big screen

# The organiser's controls.
tournament-start = Start
tournament-finish = Finish
end-now = End it now
end-now-effect = The games in play will count for nobody.
end-now-confirm = Yes, end it
lock-door = Lock the door
unlock-door = Unlock the door
manage-players = Players
download-results = Download the results
run-again = Run it again
go-to-next = Go to the new tournament
back-to-tournament = Back to the tournament
player-name = Name
remove-player = Remove
remove-player-effect = Their opponent wins any game in play. You can let them back in.
removed-heading = Removed
restore-player = Let back in
join-as-player = Join as a player
controls-heading = Move the controls to another device
controls-help = Anyone who has this private link can take the controls, so keep it off the projector.
controls-reveal = Show the link and its QR code
controls-question = Take the controls on this device?
controls-effect = The old device can then only show the tournament, and this link stops working.
controls-confirm = Take the controls

# What a player is told. First a headline, and then the reason.
tournament-join-heading = Join the tournament
tournament-join-generated = You will be given a name.
you-are = You are { $name }
wait-start = You are in! The organiser will start soon.
wait-playing = You are next. Waiting for a game to end…
wait-fair = Waiting for another opponent, so that everyone gets a fair turn…
wait-alone = Waiting for another player to be ready…
wait-server = The server cannot start a game right now. Still trying…
you-are-resting = You are resting, and will not be paired.
you-were-slow = Your opponent claimed that game, so you are resting.
you-are-between = Ready for another?
you-are-playing = Go to your game
next-game = Next game
rest = Rest
your-place = Place { $number } of { $total }, with { points }
see-results = See the results
your-games = Your games
game-won = Won against { $name }
game-lost = Lost to { $name }
game-drawn = Drew with { $name }
game-void = Unfinished, against { $name }
# Tiny tags beside a name in the standings: 9 letters.
tag-playing = playing
tag-ready = ready
tag-resting = resting

# In a tournament's game. One line: 40 letters, or 33 and a name.
hint-tournament = A tournament game, { variant } rules
hint-hurry = Move soon, or you may lose this game.
hint-claimed = { $name } took too long to move.
hint-forfeit = The organiser removed { $name }.
hint-void = The tournament ended before this game.
# A headline: 22 letters.
no-result = No result
claim-heading = { $name } is not moving
claim-help = You can keep waiting, or take the win.
claim = Claim the win

# Refusals. One line: 40 letters.
refused-tournament-game = A tournament’s game does not allow that.
refused-too-early = You cannot claim the win yet.
refused-no-clock = Only a tournament’s game can be claimed.
refused-not-organiser = Only the organiser can do that.
refused-not-player = You have not joined this tournament.
refused-no-player = There is no such player.
refused-tournament-full = This tournament is full.
refused-tournament-over = This tournament is over.
refused-tournament-not-over = This tournament is not over yet.
refused-removed = The organiser has removed you.
no-tournament-heading = No such tournament
no-tournament = There is no tournament at this link. It may be mistyped, or the tournament may have expired.
no-pin = No open tournament has that code. It may be mistyped, locked or over. If it is a room’s code, it is incomplete.
field-not-in-range = The field "{ $field }" must be a whole number from { $number } to { $total }.

## A tournament as a lesson

# Two segments: no word over 10 letters. In "all play all" (a round robin), each pair meets twice.
format-label = Format
format-arena = Arena <small>keep playing</small>
format-all = All play all <small>twice each</small>
format-help = An arena suits a party or a large class. All play all finds the best of up to 24 players or bots.
games-left = { $count ->
    [one] { $count } game left
   *[other] { $count } games left
}
wait-others = You have played everyone. Waiting for the others to finish…
cross-table = Cross-table
cross-table-help = Each row shows a player’s points against each opponent: first as X, then as O.
# Beside a small animation, for someone who has never played this game.
rule-card = { $variant ->
   *[classic] Three in a line wins: across, down or diagonally.
    [vanish] You keep only three pieces. Play a fourth, and your oldest vanishes.
    [ultimate] The square that you play sends your opponent to the matching board.
}

# The organiser's controls. The first two are buttons: 12 letters.
pause = Pause
unpause = Carry on
# Also above the board. One line: 40 letters.
paused = The organiser has paused all play.
organiser-controls = Organiser’s controls
finish-effect = No new games will begin, and this cannot be undone. Games in play still count.
finish-confirm = Yes, finish
# Above a list of the other players, for a pupil who has joined again on another device.
merge-label = This is the same person as
merge-effect = Their new device carries on with that player’s name and points.
merge = Merge the two
refused-has-played = That new entry has had a game already.
add-computer = Add the computer as a player
add-computer-help = In all play all it meets everyone. In an arena it plays whoever is left waiting.
controls-qr = QR code of the private link
delete-heading = Delete this tournament
delete-effect = Its names and games are erased at once, and this cannot be undone. Any earlier or later run of it must be deleted separately.
delete-confirm = Yes, delete it

# On a laptop that pupils share.
not-you = Not { $name }?
not-you-effect = { $name } keeps every point, and can come back on this device.
back-as = I am { $name }

no-points = Nobody in the standings has any points.
# A button, and the heading of a page for the projector.
discuss = Discuss the games
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
outcomes-heading = Who won?
outcomes-help = Only games that were played to the end are counted here.
mark-won = { $mark } won
perfect-classic = With perfect play, every game is a draw.
perfect-vanish = With perfect play, X opens on an edge and always wins.
openings-heading = Results by first move
openings-help = Each square shows how many games began there, and how they ended.
# What a screen reader calls such a square. $caption is its name, and the others are counts of games.
opening-result = { $caption }: wins for X, { $first-score }; wins for O, { $second-score }; draws, { $count }.
# These two are inside such a square: two lines of 11 letters.
opening-wins = <small>Best play:</small> X wins
opening-draws = <small>Best play:</small> a draw
talking-heading = Games to talk about
talk-comeback = The biggest comeback
talk-mistake = The most common losing move <small>{ game-count }</small>
talk-missed = A win that was missed
talk-quickest = The quickest win
talk-longest = The longest game
# Also the name of a sheet in the workbook: 30 letters.
all-games = All the games
later-games = Later games
game-number = Game { $number }
# A headline: 22 letters.
where-to-go = Where should { $mark } go?
# Headings in the workbook.
column-game = Game
column-winner = Winner
