### The spreadsheet of a night. Column heads are short.

spreadsheet-download = Download a spreadsheet
spreadsheet-name = Name
spreadsheet-own-name = Name they typed
spreadsheet-rank = Rank
spreadsheet-points = Points for the night
spreadsheet-games = Games
spreadsheet-wins = Wins
spreadsheet-award = Award
spreadsheet-game-rank = Game { $number } rank ({ $game })
spreadsheet-game-score = Game { $number } score ({ $game })
