### What every page has, and the lists that several pages share.

## The masthead

page-site = Site
page-daily = Daily
# For the navigation, where six links share a phone's width.
page-daily-short = Daily
page-rules = Rules
page-magazines = Magazines
page-rankings = Rankings
page-nights = Nights
page-sign-in = Sign in

## Long lists

page-pages = Pages
page-number = Page { $n }
page-newer = Newer
page-older = Older
# The last item of a list of names: "Ada, Ben and 3 more".
page-more-people = { $n } more

## Headings of columns

page-rank = Rank
page-player = Player
page-score = Score
page-rating = Rating
page-total = Total

## Counts

page-games =
    { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
page-players =
    { $n ->
        [one] { $n } player
       *[other] { $n } players
    }
# $score is $n as it is written, and may be below zero.
page-points =
    { $n ->
        [1] { $score } point
       *[other] { $score } points
    }
page-part-of = { $part } of { $whole }
page-game-number = Game { $n }

## When there is nothing to show

page-pick-a-game = Pick a game
page-refused-title = Woops
page-refused = Woops!
page-back-to-games = Back to the games
page-past-the-end = This list does not have that many pages.
