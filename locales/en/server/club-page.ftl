### The pages that a club looks at during the week.

club-tabs = This club
club-tab-season = Season
club-tab-nights = Nights
club-tab-people = People
club-tab-log = Log

## Tonight

club-join-tonight = Join tonight’s games
club-way-back =
    Next time, everyone comes in by <a href="{ $address }">the club’s own address and QR code</a>.
club-visitors-wait =
    { $n ->
        [one] A visitor is waiting for your answer
       *[other] { $n } visitors are waiting for your answer
    }

## Before the first night

club-welcome = It all starts with one night
club-invite-people = Invite people
club-to-come = What this page will tell
club-to-come-table = The race for the title
club-to-come-table-note = Every night moves the season’s table.
club-to-come-awards = Awards and records
club-to-come-awards-note = The night’s best moments, kept for the week.
club-to-come-rivals = Who beats whom
club-to-come-rivals-note = Old arguments, settled at last.
club-so-far = In the club so far: { $names }
club-all-nights = All of the club’s nights
club-no-nights-note = Each night will be kept here, with its games and awards.

## The lead story. $names are $n members.

club-after-nights =
    { $n ->
        [one] { $season }, after one night
       *[other] { $season }, after { $n } nights
    }
club-story-title =
    { $n ->
        [one] { $names } wins the title
       *[other] { $names } share the title
    }
club-story-level = { $names } share the lead
club-story-catches =
    { $n ->
        [one] { $names } draws level with { $rivals }
       *[other] { $names } draw level with { $rivals }
    }
club-story-early-lead = { $names } takes an early lead
club-story-takes-lead = { $names } takes the lead from { $rivals }
club-story-breaks-tie = { $names } moves into the lead alone
club-story-closes-in =
    { $n ->
        [one] { $names } closes in on { $rivals }
       *[other] { $names } close in on { $rivals }
    }
club-story-pulls-away = { $names } pulls away
club-story-stays = { $names } stays on top
club-deck-level =
    { $points ->
        [one] They have { $points } point each.
       *[other] They have { $points } points each.
    }
club-deck-gap =
    { $gap ->
        [0] { $name } is less than a point ahead of { $rivals }.
        [one] { $name } is one point ahead of { $rivals }.
       *[other] { $name } is { $gap } points ahead of { $rivals }.
    }
club-deck-final-gap =
    { $gap ->
        [0] { $name } finished less than a point ahead of { $rivals }.
        [one] { $name } finished one point ahead of { $rivals }.
       *[other] { $name } finished { $gap } points ahead of { $rivals }.
    }
club-deck-climb =
    { $n ->
        [one] { $names } climbs
       *[other] { $names } climb
    } { $places ->
        [one] one place.
       *[other] { $places } places.
    }
club-wide-open = The season is wide open
club-deck-next-season = { $season } is wide open.
club-to-final-table = See the final table
club-deck-first-game = The table begins with the first game that you play against each other.
club-no-champion = This season ended with no champion
club-to-current-season = Back to the current season

## Lists

# The last item of a list of names: "Ada, Ben and 3 others". It is never only one.
club-others = { $n } others
club-see-all = See all { $n }
club-empty-list = Nobody is on this list yet.

## The season

club-table = The table
club-final-table = The final table
club-table-of = { $season }: the table
club-nights =
    { $n ->
        [one] { $n } night
       *[other] { $n } nights
    }
club-new-in-table = New
club-up =
    { $n ->
        [one] Up { $n } place
       *[other] Up { $n } places
    }
club-down =
    { $n ->
        [one] Down { $n } place
       *[other] Down { $n } places
    }
club-counted-all = Each night adds your average score for a game, from 0 for last place to 100 for a win.
club-counted-best =
    { $n ->
        [one] Only your best night counts, and it is
       *[other] Your best { $n } nights count, and each is
    } worth your average score for a game, from 0 for last place to 100 for a win.
club-race = The race for the title
club-race-caption = Points after each night
club-night-numbered = Night { $n }
club-attendance = Attendance
club-attendance-of = { $season }: attendance
club-full-house = Full house
# $n is never one.
club-full-house-note = The same { $n } members came to every night.
club-came-always = Never missed a night
club-came =
    { $n ->
        [one] { $n } night of { $nights }
       *[other] { $n } nights of { $nights }
    }
club-dabs-note = The dabs show the last { $n } nights.
club-champions = Champions
club-earlier-seasons = Earlier seasons

## The latest night

club-latest-night = The latest night
club-tonight-so-far = Tonight so far
club-night-led-by = In the lead: { $names }
club-whole-recap = See the whole night

## Over all seasons

club-who-beats-whom = Who beats whom
club-grid-note = Read along a row: 3–1 is three games finished ahead of that rival, and one behind.
club-your-rivals = Your rivals
club-duel = Won { $wins }, lost { $losses }
club-duel-tied = Won { $wins }, lost { $losses }, tied { $ties }
club-ladder = The { $game } ladder
club-record-best-night = { $n } points in one night’s games
club-record-most-wins-in-a-night = { $n } wins in one night
club-record-winning-streak = { $n } wins in a row
club-record-most-wins = { $n } wins in all
club-contest-record = { $contest }: { $value }
club-organizing =
    As an organizer, you can <a href="{ $paper }">enter a game on paper</a>,
    <a href="{ $games }">void a game</a> or <a href="{ $season }">end the season</a>.
club-to-big-screen = Show on a big screen
club-downloads =
    Download <a href="{ $table }">this table</a> or <a href="{ $csv }">every result</a> for a
    spreadsheet, or <a href="{ $json }">everything as JSON</a>.
club-downloads-no-table =
    Download <a href="{ $csv }">every result</a> for a spreadsheet, or
    <a href="{ $json }">everything as JSON</a>.

## One member

club-no-such-member = This club has no such member.
club-member-role =
    { $role ->
        [organizer] Organizer
       *[member] Member
    }
# $place is an ordinal, such as "2nd".
club-member-standing =
    { $points ->
        [one] In { $place } place this season, with { $points } point.
       *[other] In { $place } place this season, with { $points } points.
    }
club-member-titles =
    { $n ->
        [one] Has won the title once.
       *[other] Has won the title { $n } times.
    }
club-member-no-night = The first night is still to come.
club-games-won = Games won
club-most-in-a-row = Most wins in a row
club-member-seasons = Seasons
club-nights-so-far =
    { $n ->
        [one] { $n } night so far
       *[other] { $n } nights so far
    }
club-member-ladders = Ladders
club-member-bests = Personal bests
club-member-came = Came to { $n } of the club’s { $nights } nights.
club-member-came-always = Has not missed a night.
club-member-streak = Has not missed any of the last { $n }.
