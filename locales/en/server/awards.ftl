### A night’s awards. A title that ends in -best is a superlative, and goes only to the night’s
### best. Any other title, and each detail, must be true of everyone who has that feat.

award-shared =
    { $n ->
        [one] Equaled by one other player.
       *[other] Equaled by { $n } other players.
    }

## In any game

award-from-behind = Came from behind
award-from-behind-detail = Won a game after trailing by { $points } points.

## Acrylogic

award-fastest-grid = Against the clock
award-fastest-grid-best = Fastest grid
award-fastest-grid-detail =
    { $minutes ->
        [0] Raced through a flawless grid in { $seconds } s.
       *[other] Raced through a flawless grid in { $minutes } min{ $seconds ->
            [0] {""}
           *[other] {"\u00A0"}{ $seconds } s
        }.
    }

award-flawless-grids = Fine brushwork
award-flawless-grids-best = Most flawless grids
award-flawless-grids-detail =
    { $n ->
        [one] Announced a grid without a single error.
       *[other] Announced { $n } grids without a single error.
    }

award-close-announcement = Neck and neck
award-close-announcement-detail = Announced a grid within { $seconds } s of a rival.

award-flawless-run = Steady hand
award-flawless-run-detail = Announced { $n } flawless grids in a row.

award-first-announcements = Front runner
award-first-announcements-detail =
    { $n ->
        [one] Was the first to announce a grid.
       *[other] Was the first to announce in { $n } rounds.
    }

award-right-squares = Busy brush
award-right-squares-detail = Got { $n } squares right in announced grids.

award-rounds-seen-through = To the last stroke
award-rounds-seen-through-detail =
    { $n ->
        [one] Stuck with a grid to the very end of its round.
       *[other] Stuck with { $n } grids to the very end of the round.
    }

award-solved-together = Studio partner
award-solved-together-detail =
    { $n ->
        [one] Was on a team that solved a grid.
       *[other] Was on the team for { $n } solved grids.
    }

## Acuity

award-quickest-call = Keen eye
award-quickest-call-best = Sharpest eye
award-quickest-call-detail = Called a winning match in { $seconds } s.

award-first-finds = Off the blocks
award-first-finds-best = Leader of the pack
award-first-finds-detail =
    { $n ->
        [one] Was the first to match a tile in a sprint.
       *[other] Was the first to match { $n } tiles in a sprint.
    }

award-quickest-find = Sprinter
award-quickest-find-best = Fastest sprinter
award-quickest-find-detail = Found a match in { $seconds } s.

award-bluff = Poker face
award-bluff-best = Boldest Challenge
award-bluff-detail =
    { $n ->
        [one] Won a Challenge, although there was a match.
       *[other] Won a Challenge, although there were { $n } matches.
    }

award-team-matches = Team player
award-team-matches-best = The team’s top scorer
award-team-matches-detail =
    { $n ->
        [one] Found a match for the team.
       *[other] Found { $n } matches for the team.
    }

award-matches = Matchmaker
award-matches-best = Most tiles matched
award-matches-detail =
    { $n ->
        [one] Found a match.
       *[other] Found { $n } matches.
    }

award-turns = A good turn
award-turns-best = Master of the turn
award-turns-detail =
    { $n ->
        [one] Found a match by turning a tile.
       *[other] Found { $n } matches by turning a tile.
    }

award-corners = Corner spotter
award-corners-best = Champion of corners
award-corners-detail =
    { $n ->
        [one] Found a match where four tiles meet.
       *[other] Found { $n } matches where four tiles meet.
    }

award-tile-run = On a roll
award-tile-run-detail = Won { $n } tiles in a row.

award-close-call = Photo finish
award-close-call-detail = Called a tile within { $seconds } s of a rival.

award-challenges = Cool head
award-challenges-detail =
    { $n ->
        [one] Won a tile with a Challenge.
       *[other] Won { $n } tiles with a Challenge.
    }

award-no-woops = Not one Woops
award-no-woops-detail = Found { $n } matches in one game, without a slip.

## From the night’s results

award-comeback = On the way up
award-comeback-best = Best comeback
award-comeback-detail =
    { $n ->
        [one] Climbed one place in the night’s standings.
       *[other] Climbed { $n } places in the night’s standings.
    }

award-streak = Winning streak
award-streak-best = Longest winning streak
award-streak-detail = Won { $n } games in a row.

award-improvement = Warmed up
award-improvement-best = Most improved
award-improvement-detail = Up { $points } points from their first game against rivals to their last.

award-wins = A taste of victory
award-wins-best = Most wins
award-wins-detail =
    { $n ->
        [one] Won a game.
       *[other] Won { $n } games.
    }

award-steadiness = Solid as a rock
award-steadiness-detail = Never earned fewer than { $points } points in a game against rivals.

award-podiums = Up on the podium
award-podiums-detail =
    { $n ->
        [one] Finished a game in the top three.
       *[other] Finished { $n } games in the top three.
    }

award-rivals-beaten = A fine run
award-rivals-beaten-detail = Finished ahead of { $n } rivals in one game.

award-team-games = All for one
award-team-games-detail =
    { $n ->
        [one] Played a game as one of a team.
       *[other] Played { $n } games as one of a team.
    }

award-games = Good company
award-games-detail =
    { $n ->
        [one] Joined in for a game.
       *[other] Joined in for { $n } games.
    }
