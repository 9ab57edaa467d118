### What is wrong with a setting, a command or a request.

## Settings that do not go together

invalid-magazine-and-grids = Choose a stored magazine, or grids and a level, but not both.
invalid-plan = Write the grids as sizes and counts, such as 3x3:4,4x4:2.
invalid-plan-size = There is no { $size } grid: the sizes are 3×3, 4×4 and 5×5.
invalid-plan-none = Ask for at least one { $size }×{ $size } grid, or leave that size out.
invalid-plan-too-long = A new magazine holds at most { $most } grids.
invalid-pile = This board leaves at most { $most } tiles for the pile.
invalid-race-pile = A race needs a tile for each player.
invalid-sprint-pile = A sprint has at most { $most } tiles.
invalid-rounds = Only the standard and point games have more than one round.
invalid-helps = Nobody can be held to both natural and turning matches.

## The $field that begins each sentence below is one of these two.

invalid-field = { $name }
invalid-whole = This

## Fields

invalid-json = The body is not valid JSON.
invalid-extra = There is no field called { $name }.
invalid-missing = { $field } is missing.
invalid-choice = { $field } should be { $choices }.
# $english is a library's own sentence. Selecting on it is how a translation leaves it out.
invalid-other = { $english }

## Kinds of value

invalid-boolean = { $field } should be a valid boolean.
invalid-boolean-text = { $field } should be a valid boolean, unable to interpret input.
invalid-integer = { $field } should be a valid integer.
invalid-integer-text = { $field } should be a valid integer, unable to parse string as an integer.
invalid-integer-size =
    { $field }: Unable to parse input string as an integer, exceeded maximum size.
invalid-fraction = { $field } should be a valid integer, got a number with a fractional part.
invalid-number = { $field } should be a valid number.
invalid-infinite = { $field } should be a finite number.
invalid-string = { $field } should be a valid string.
invalid-unicode = { $field } should be a valid string, unable to parse raw data as a unicode string.
invalid-list = { $field } should be a valid list.
invalid-array = { $field } should be a valid array.
invalid-object = { $field } should be an object.
invalid-dictionary = { $field } should be a valid dictionary.
invalid-model = { $field } should be a valid dictionary or instance of { $model }.
invalid-fields = { $field } should be a valid dictionary or object to extract fields from.

## Limits

invalid-above = { $field } should be greater than { NUMBER($limit, useGrouping: 0) }.
invalid-at-least = { $field } should be greater than or equal to { NUMBER($limit, useGrouping: 0) }.
invalid-below = { $field } should be less than { NUMBER($limit, useGrouping: 0) }.
invalid-at-most = { $field } should be less than or equal to { NUMBER($limit, useGrouping: 0) }.
invalid-pattern = { $field }: String should match pattern '{ $pattern }'.
invalid-long-string =
    { $field }: String should have at most { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] character
       *[other] characters
    }.
invalid-too-many-keys =
    { $field }: Dictionary should have at most { NUMBER($limit, useGrouping: 0) } items after
    validation, not more.

## $kind is List, Tuple or Dictionary.

invalid-too-few =
    { $field }: { $kind ->
        [Dictionary] Dictionary
        [Tuple] Tuple
       *[List] List
    } should have at least { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] item
       *[other] items
    } after validation, not { NUMBER($length, useGrouping: 0) }.
invalid-too-many =
    { $field }: { $kind ->
        [Dictionary] Dictionary
        [Tuple] Tuple
       *[List] List
    } should have at most { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] item
       *[other] items
    } after validation, not { NUMBER($length, useGrouping: 0) }.
