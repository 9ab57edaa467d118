### The rules of Acuity. Where they name a button or a help, use the words of the game itself.

rules-acuity-variations-link = Variations
rules-acuity-helps-link = Younger players
rules-acuity-lead =
    A tile is flipped face up. Its pattern is hiding on the board, where other tiles meet. Be the
    first to spot it.

## Tiles and matches

rules-acuity-matches = Tiles and matches
rules-acuity-tiles =
    Every tile carries four symbols, picked from a red square, a yellow star, a green diamond and a
    blue circle. No two of the 70 tiles are alike. We shuffle them, lay out 36 as a board of six by
    six, and keep the other 34 face down in a pile.
rules-acuity-place =
    You are looking for a <b>place</b>: four symbols in a square that belong to more than one tile.
    It matches if it looks like the drawn tile, held any way up.
rules-acuity-edge-picture = A tile, and the same four symbols across the edge between two tiles.
rules-acuity-edge = <b>An edge match</b> takes two symbols each from two tiles.
rules-acuity-mirror-picture = A tile, and a place with the same symbols going around the other way.
rules-acuity-mirror =
    <b>A mirror image is no match.</b> The symbols are right, but they go around the wrong way.
rules-acuity-corner-picture =
    A tile, and its four symbols, lying on their side, where the corners of four tiles meet.
rules-acuity-corner =
    <b>A corner match</b> takes one symbol each from four tiles. This one lies on its side, which is
    fine.
rules-acuity-turning-picture =
    Two tiles that do not match at first. After the right one turns clockwise, they do.
rules-acuity-turning = <b>A turning match</b> appears once you give one of its tiles a quarter turn.
rules-acuity-natural =
    A match that needs no turn is called <b>natural</b>. For a turning match you get one quarter
    turn, left or right, of one tile under that place. On the screen, touch the place, then tap the
    symbol beside it that you want to pull in, on the board or in the close-up.
rules-acuity-stays-turned =
    If your match is right, the tile you turned stays that way. If it is wrong, the board does not
    change. That is the only way a tile ever turns.

## The standard game

rules-acuity-standard = The standard game
rules-acuity-players = For two or more players.
rules-acuity-flip = The youngest player flips a tile from the pile, and you all start looking.
rules-acuity-call =
    Found it? Touch the place to call it, then press <b>Show</b>. If you are right, you keep the
    tile and flip the next. If you like to shout first, press <b>I see it!</b> before you touch.
rules-acuity-woops =
    If you are wrong, that is a <b>Woops</b>. You sit out, and the others keep looking.
rules-acuity-challenge =
    Think there is no match? Press <b>Challenge</b>, and the others have { $time } to find one. If
    they cannot, the tile is yours, even if they overlooked a match. If someone can, they get the
    tile, plus one of yours if you have any. A wrong call is still a Woops.
rules-acuity-win =
    When the pile runs out, count a point for each tile. The most points win. If you play several
    rounds, add them together.
rules-acuity-odds =
    Only about 3 tiles in 100 have no match at all. A Challenge is mostly a bet that nobody will be
    quick enough.
rules-acuity-look-first =
    <b>Look first, then call.</b> From the moment you call, you have { $show } to press Show.
    Meanwhile, you may move your pick by one symbol and choose a turn. If you called with the
    button, you must also touch the place within { $point }. Running out of time is a Woops. The
    relaxed pace gives you longer.
rules-acuity-callers =
    <b>Several callers.</b> The first is judged first. The others show their places in secret and
    wait their turn. If someone ahead of you is right, your call costs you nothing.
rules-acuity-challenges =
    <b>Challenges.</b> The challenger cannot call. You cannot challenge during someone’s call or
    another Challenge. Calls do not stop the Challenge’s clock, but a call made just in time is
    still judged. If all the others get a Woops during it, the challenger wins right away.
rules-acuity-missed =
    <b>What did we miss?</b> When a challenger wins, the board shows every match there was, or says
    there were none.
rules-acuity-sitting-out =
    <b>Sitting out</b> means no calls and no Challenges until the next tile. You are let back in
    early if no connected player is still looking, if someone challenges and nobody else could
    answer, or once the tile has been up for two minutes.
rules-acuity-flipping =
    <b>Flipping.</b> Each round starts with the player marked youngest, or with the host if nobody
    is. Then whoever wins a tile flips the next. After { $time }, it flips on its own.
rules-acuity-rounds =
    <b>Rounds.</b> A lost Challenge can only cost you a tile from this round. For a quicker round,
    the host can make the pile smaller, or end the round early.
rules-acuity-late =
    <b>Too late?</b> A call or Challenge for a tile that is already gone does no harm.
rules-acuity-alone =
    <b>Left alone.</b> If fewer than two players are connected, the game waits for up to a minute.
    In that time no tile is flipped and nobody can challenge or declare.
rules-acuity-coming =
    <b>Coming and going.</b> Once a game has begun, newcomers can only watch. If your connection
    drops, your seat and your tiles wait for you. If you leave for good or are removed, you stop
    counting and come last. When just one player remains, the game is over.

## Variations

rules-acuity-variations = Six variations
rules-acuity-points =
    Play the standard game, but score 2 for a natural match and 1 for a turning match.
rules-acuity-points-challenge =
    Winning a Challenge scores 1. Losing one costs your least valuable tile, and its points go along
    with it.

## The race

rules-acuity-race =
    Everyone gets an equal share of the pile, and you all hunt on the same board at once. Match all
    of your tiles first to win.
rules-acuity-race-declare =
    Stuck with a tile that seems to have no match? <b>Hold</b> it. When you have only held tiles
    left, you may <b>declare</b> that you have won. The others have { $time } to match any one of
    them. If they fail, you do win. If they succeed, the race goes on without you.
rules-acuity-race-players = Two to eight can race. Tiles that do not share out evenly are put away.
rules-acuity-race-private =
    Nobody sees your tiles until you declare. Nobody has to call either: the game checks each match
    as it comes.
rules-acuity-race-wrong =
    A wrong match makes you sit out for 10 seconds. You are let off if a rival spoiled it by turning
    a tile within the last second.
rules-acuity-race-hold = You may hold up to a third of the tiles you were dealt, rounded up.
rules-acuity-race-one =
    Only one player can declare at a time, and everyone’s own tiles wait until it is settled.
rules-acuity-race-out =
    Lose your declaration and you are out, in last place. If only one racer is still in, that racer
    wins. Everyone else is placed by how few tiles they have left.
rules-acuity-race-stuck =
    If nobody can match or declare anymore, the race ends right there, and the fewest tiles left
    wins.
rules-acuity-race-idle =
    It ends the same way once nobody has matched a tile for three minutes, so that you never wait
    long on someone who has walked off. A declaration is always played out.

## The sprint

rules-acuity-sprint =
    Our own variation, for one player or for fifty. You all hunt for the same tile at once, and
    nobody calls: each of you shows a match in private. Everyone gets to answer every tile.
rules-acuity-sprint-points =
    <b>Sooner is better.</b> A match scores 1 point, and 1 more for each player who has not found
    one yet. With four players that is 4, 3, 2 and 1. The most points win.
rules-acuity-sprint-wrong =
    <b>A wrong match</b> makes you sit out for { $time }. Then you may try again.
rules-acuity-sprint-end =
    <b>A tile ends</b> when everyone who is connected has matched it or passed, or after { $time }.
    Then you all see who found what. Passing scores nothing, and cannot be taken back.
rules-acuity-sprint-board =
    <b>Every tile has a match</b>, and the board never changes, even after a turning match. You play
    ten tiles, unless the host picks another number.
rules-acuity-sprint-host =
    <b>The host</b> can end a tile early, or give everyone 15 seconds more for it.
rules-acuity-sprint-alone =
    <b>Alone</b>, your result is your total time, and a tile that you do not match counts as its
    whole time limit. It can be a record with ten tiles, the 6×6 board, the usual time limit and no
    help.
rules-acuity-sprint-away =
    <b>Nobody waits for a player who has dropped out</b>, who may come back at any time. If you have
    all dropped out, the next tile waits for up to a minute.

## Solitaire

rules-acuity-solitaire =
    Just you and the clock: work through the whole pile, and try to beat your best time. Choose a
    board of 6×6, 5×5 or 4×6. You may set a hard tile aside and come back to it, since every turn
    changes the board.
rules-acuity-solitaire-wrong =
    Each wrong match puts 10 seconds on your time. You can give up whenever you like.
rules-acuity-solitaire-stuck =
    Often the last few tiles have no match, however well you play. The game tells you when that
    happens, and counts the pile as cleared.
rules-acuity-solitaire-records =
    Each board size has its own best times. A game in which you matched every single tile gets a
    special mark. Giving up, or playing with a smaller pile, sets no record.

## The cooperative game

rules-acuity-cooperative =
    Play Solitaire as a team. Together, you have five minutes to get through the pile.
rules-acuity-cooperative-wrong =
    Any of you can match the tile or set it aside. A wrong match adds no time, but you sit out for
    10 seconds.
rules-acuity-cooperative-host =
    Only the host can give up for the team, but the five minutes run out whatever the host does. A
    game with a help on sets no record.

## Advanced Solitaire

rules-acuity-advanced =
    Start with a tiny board of two by two. Every tile that you cannot match is added to its edge.
    Try to finish with as small a board as you can.
rules-acuity-advanced-laying =
    You decide where the new tile goes and which way up, as long as one of its sides touches another
    tile.
rules-acuity-advanced-wrong = Show a wrong match, and that tile joins the board too.
rules-acuity-advanced-gap = A place needs all four symbols, so it cannot hang over a gap.
rules-acuity-advanced-score =
    Your score is how many tiles the board ends up with. If you give up, each tile that you have not
    played counts as laid. Lower is better, and it can be a record only if you play through the
    whole pile.

## Help for younger players

rules-acuity-helps = Help for younger players
rules-acuity-helps-choice =
    In the lobby, the host marks who is younger, which gives them early look and more time. The host
    can also pick any mix of these six helps for each player: the first three for the younger, the
    others for the older. The times are the usual ones.
rules-acuity-early-title = Early look
rules-acuity-early =
    The younger players get each tile 5 seconds ahead of everybody else. Even watchers and the big
    screen have to wait.
rules-acuity-count-title = Count to ten
rules-acuity-count =
    Older players wait 10 seconds before they may call or challenge, counted from the flip or from
    the end of an early look.
rules-acuity-snatch-title = Snatch
rules-acuity-snatch =
    An older player’s match is not won just yet. The area around it lights up, and the younger
    players have 8 seconds to find it and take the tile. A wrong try is free, and they may try
    again. If none of them gets it, the older player does.
rules-acuity-more-time-title = More time
rules-acuity-more-time =
    After calling, a younger player has three times as long to touch the place and to show it. This
    help is our own.
rules-acuity-rim-title = No outside edge
rules-acuity-rim = The board’s outer ring of symbols is off limits to older players.
rules-acuity-kind-title = One kind only
rules-acuity-kind =
    An older player is held to natural matches, or else to turning matches. A turn does not count at
    a place that matches without it.
rules-acuity-helps-refused =
    If you try something that a help rules out, the game just tells you why. That is not a Woops,
    and your call is withdrawn, so you may call again.
rules-acuity-helps-where =
    All six helps work in the standard game and in Points. The last two also work in Race,
    Cooperative and Sprint.
rules-acuity-helps-sprint =
    Early look works in a sprint too, and the tile’s clock starts once everyone sees it. A tile may
    have no match that your help allows, and then you pass.
rules-acuity-helps-once =
    Your call is withdrawn only once for each tile. The second time you are told why too, but your
    call stands: show an allowed match before its clock runs out.
rules-acuity-helps-challenge = Nobody can challenge during an early look.
rules-acuity-helps-snatch =
    A younger player who is sitting out, or who made the Challenge, cannot snatch.

## Fair calls

rules-acuity-fair = Fair calls
rules-acuity-fair-timing =
    Slow Wi-Fi should not lose you a tile. A call, a Challenge or a match in a sprint counts from
    when you pressed, even if it takes up to 0.3 seconds to reach us. The host can switch this off.
rules-acuity-fair-limit = Slowing your connection on purpose can gain no more than that.
rules-acuity-fair-margin = When a call is close, you are told how close it was.

## Rated games

rules-acuity-unrated-help = Any help for younger players is in use.
rules-acuity-unrated-clock =
    The time to touch, to show, to answer a Challenge or a declaration, or to match a sprint’s tile
    is shorter than usual.
rules-acuity-too-fast =
    If someone matches five or more tiles, and their typical match takes less than half a second, we
    assume a program did the looking.
