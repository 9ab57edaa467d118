### The rules of Acrylogic. Where they name a button, use the word that is on it.

rules-acrylogic-lead =
    Paint an empty grid with numbers and colors. The little marks between the squares are all the
    clues you need.

## The grid

rules-acrylogic-grid = The grid
rules-acrylogic-pairs =
    You start with nothing painted. Give every square one number and one color, and <b>use each pair
    exactly once</b>: one red 1, one red 2, one blue 1, and so on.
rules-acrylogic-repeats = Unlike in sudoku, a number or a color may repeat in a row or a column.
rules-acrylogic-size = Grid
rules-acrylogic-numbers = Numbers
rules-acrylogic-colors = Colors
rules-acrylogic-numbers-3 = 1 to 3
rules-acrylogic-colors-3 = Yellow, blue and red
rules-acrylogic-numbers-4 = 1 to 4
rules-acrylogic-colors-4 = Those three, and white
rules-acrylogic-numbers-5 = 0 to 4
rules-acrylogic-colors-5 = Those four, and black
rules-acrylogic-largest =
    The 5×5 grid, with its 0 and its black paint, is not in the printed game. We play it the way
    fans do.

## The marks

rules-acrylogic-marks = The marks
rules-acrylogic-borders =
    A mark tells you about the two squares it touches. A border has one mark or none, and a bare
    border tells you nothing.
rules-acrylogic-sum =
    <b>A number is a sum.</b> 2 and 3 add up to 5. It says nothing about their colors.
rules-acrylogic-mix =
    <b>A color is a mix.</b> Red and blue make purple. It says nothing about their numbers.
rules-acrylogic-crossed-sum =
    <b>A crossed number is wrong.</b> These two may add up to anything but 4.
rules-acrylogic-crossed-mix = <b>So is a crossed color.</b> These two may mix to anything but green.
rules-acrylogic-mixing = Mixing paint
rules-acrylogic-mixing-primaries = Yellow, blue and red mix as they do in a paint box.
rules-acrylogic-mixing-same = More of the same paint changes nothing.
rules-acrylogic-mixing-white = White is like water: the other color shows through.
rules-acrylogic-mixing-black = Black, lettered { $letter }, covers everything.
rules-acrylogic-aid =
    No need to learn these by heart. While you paint, the Aid button lists every sum and mix.

## Speed Painting

rules-acrylogic-speed =
    A race for two or more, through a set of grids called a magazine. Each grid is one round, and
    you take them in order.
rules-acrylogic-speed-start =
    The same grid appears for everyone at once. Paint your own copy, which nobody else can see.
rules-acrylogic-speed-announce =
    When you are done, press <b>Announce</b>. Your grid locks, and you score a point for everyone
    who has yet to finish. At a table of four, the first three get 3, 2 and 1.
rules-acrylogic-speed-stop =
    The round stops as soon as a single painter is left. That player scores 0, with no penalty.
rules-acrylogic-speed-check =
    Everyone watches the announced grids being checked. Errors take points away.
rules-acrylogic-speed-win = The highest total after the final grid wins.
rules-acrylogic-fill =
    <b>Fill it first.</b> You cannot announce until every square has both its number and its color.
    You get no hint of right or wrong until the check.
rules-acrylogic-mistakes =
    <b>Errors.</b> A square with the wrong number, the wrong color or both is one error. Your total
    can drop below zero. The host picks the price:
rules-acrylogic-per-error =
    1 point for each wrong square. This is the usual choice, and you keep your points for finishing.
rules-acrylogic-per-grid =
    1 point for a wrong grid, however many errors it has. You keep your points for finishing here
    too.
rules-acrylogic-forfeit =
    All that the grid earned you, and 1 point more. In a big room, wild guessing might otherwise
    pay. So once there are more than 12 of you, the lobby switches to this price and says so, unless
    the host has chosen one.
rules-acrylogic-limit =
    <b>No round lasts forever.</b> It also stops after { $limit } (or whatever limit the host or the
    pace sets), when the host ends it, or when someone has announced or given up and all the rest
    have given up or been away for { $away }. An unfinished grid scores 0. Someone who gives up or
    is away is still worth a point to those who finish.
rules-acrylogic-closing =
    <b>Once half of you have announced</b>, a last clock may start for the rest, so that nobody
    waits long. The lobby says how long it gives you.
rules-acrylogic-helps =
    <b>Help for younger players.</b> Whoever is marked as younger gets both of these, and the host
    can give either to anyone:
rules-acrylogic-starter-squares =
    Starter squares: about a quarter of their grid comes painted, and cannot be changed.
rules-acrylogic-head-start =
    Head start: everyone else gets the grid { $time } later, and the round’s clock starts then.
rules-acrylogic-review =
    <b>After each round</b> the game moves on when everyone is ready, or { $time } after the first
    person is, unless the host pauses. If you did not finish, you see your grid against the
    solution, and can finish it for no points.
rules-acrylogic-close =
    <b>Close finishes</b> go to whoever pressed first. We allow for a slow connection, just as with
    <a href="{ $address }">calls in Acuity</a>.
rules-acrylogic-coming =
    <b>Coming and going.</b> Once a game has begun, newcomers can only watch. If your connection
    drops, your seat and your grid wait for you, and you count as still painting. If you leave for
    good or are removed, you stop counting and come last. When just one player remains, the game is
    over.

## Relax Painting

rules-acrylogic-relax =
    No race here. Open a magazine, pick whichever grid you like, and take as long as you want. Play
    alone, or bring friends and paint the very same grids together.
rules-acrylogic-relax-hints =
    A check marks the squares that are wrong so far. A hint first shows where to look. Ask again,
    and it says what goes there, and takes you through the reasons a step at a time.
rules-acrylogic-relax-clock =
    Each grid has its own clock, which runs while one of you has it open. A best time needs a grid
    solved with no check and no hint.
rules-acrylogic-relax-friends =
    Friends can join at any time. Your work is kept grid by grid, for you and for each group that
    you paint with. Undo takes back only your own strokes, and leaves alone what a friend has
    painted over since.

## Rated games

rules-acrylogic-unrated-magazine = The magazine was not made fresh for this game.
rules-acrylogic-unrated-penalty =
    Errors cost just 1 point for a whole grid. With four or more players, guessing would beat
    thinking.
rules-acrylogic-unrated-clock = The time limit for a round is shorter than usual.
rules-acrylogic-unrated-help = Someone has starter squares or a head start.
rules-acrylogic-too-fast =
    Nobody paints a correct grid in less than half a second per square without a program.

## The pictures, for screen readers. $mark is a sum or a color.

rules-acrylogic-neighbors =
    A { $color1 } { $number1 } and a { $color2 } { $number2 }, with a { $crossed ->
        [true] crossed { $mark } mark
       *[false] { $mark } mark
    } between them.
rules-acrylogic-makes = { $first } and { $second } make { $result }
