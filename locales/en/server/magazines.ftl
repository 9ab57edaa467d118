## The library

library-heading = Magazines
library-yours = Yours
library-ready-made = Ready-made
library-make = Make your own
library-generate-one = Generate one
library-level = Level
# Each grid is a little harder than the one before.
library-climbing = Climbing
library-generate = Generate
library-generating = Generating
library-progress = Mixing paint: { $made } of { $count } grids
library-open = Open the magazine
library-import-one = Import one
library-file = A text, CSV or TSV file
library-paste = Or paste it here
library-import = Import
library-copy-one = Copy one from paper
library-about-editor =
    Tap each border and give it its mark. The editor tells you as you go whether the grid has one
    solution, and where to look if it has not.
library-open-editor = Open the editor
library-no-grids = Ask for at least one grid.
library-full = You have { $most } magazines. Delete one first.

## One magazine

# How many grids it has of one size.
magazine-size = { $count } of { $size }×{ $size }
# $sizes lists the message above for each size, and $levels is how many levels there are.
magazine-contents =
    { $levels ->
        [1] { $sizes }, { $easiest }
       *[other] { $sizes }, { $easiest } to { $hardest }
    }
magazine-contents-and-solved = { $contents }. You have solved { $solved }.
magazine-title = Title
magazine-grid = Grid { $number }
# A level by itself, in a heading or a menu.
magazine-level = { CAPITALIZED($level) }
magazine-best = best { $time }
magazine-relax = Relax
magazine-relax-together = Relax together
magazine-race-it = Race it
magazine-print = Print
magazine-export = Export
magazine-edit = Edit
magazine-edit-copy = Edit a copy
magazine-rename-or-delete = Rename or delete
magazine-rename = Rename
magazine-delete = Delete this magazine
magazine-about-deleting =
    Deleting cannot be undone. Anyone else who has played this magazine keeps it, with their
    progress.
magazine-whose-progress = Whose progress
magazine-tally = { $solved } of { $count }
magazine-alone = On your own: { $tally }
magazine-with =
    { $more ->
        [0] With { $names }: { $tally }
       *[other] With { $names } and { $more } more: { $tally }
    }
magazine-carry-on =
    To carry on, press “{ magazine-relax-together }” and start with the same people.
magazine-unknown = There is no such magazine. It may have been deleted.
magazine-not-yours = Only a magazine’s owner can change it.
magazine-no-longer-yours = This magazine is not yours to change any more.
magazine-changed = This magazine was changed after you began.

## The booklet

booklet-back = Back to the magazine
booklet-how-to-play = How to play
booklet-rules =
    Give every square a number and a color, and use each pair exactly once. A number on a border is
    the sum of the two squares beside it, and a color is their mix. Rows and columns may repeat
    anything.
booklet-crossed = A crossed mark is false: this sum is not 5.
booklet-aid = Player aid for { $size }×{ $size }
booklet-paints = { $first } to { $last }; { $colors }
# Each paint's letter and name, with commas between.
booklet-letters = { $letters }.
booklet-tally = Cross off each pair as you use it.
booklet-solutions = Solutions
booklet-solution = Solution { $number }

## The editor's page, and what the server tells it

editor-page = Editor
editor-heading = Magazine editor
editor-leave = Back to the magazines
editor-needs-scripts =
    The editor needs JavaScript. You can <a href="{ $address }">type a magazine as text</a> instead.
editor-too-hard = This grid takes too long to check.
editor-shared-border = Each mark needs a border of its own.
editor-impossible-mark = A grid of this size cannot have such a mark.
