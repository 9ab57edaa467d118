### The lesson of Acrylogic. The names of its three steps share one line on a phone.

## A sum

lesson-acrylogic-sum = Sum
lesson-acrylogic-sum-task =
    A number between two squares is their sum. Tap the “?”, then its number.
lesson-acrylogic-sum-wrong = 2 and { $number } make { $sum }. What do you add to 2 to make 5?
lesson-acrylogic-sum-praise = Yes! 2 and 3 make 5.

## A mix

lesson-acrylogic-mix = Mix
lesson-acrylogic-mix-task = A color between two squares is their mix. Paint the “?”.
lesson-acrylogic-mix-wrong =
    Yellow and { $color } make { $mix }. Which paint turns yellow into green?
lesson-acrylogic-mix-praise = Yes! Yellow and blue make green.

## A crossed mark

lesson-acrylogic-cross = Crossed
lesson-acrylogic-cross-task =
    Crossed out: the sum is not 3. No two squares are alike. Fill the “?”.
lesson-acrylogic-cross-wrong =
    1 and 2 make 3, and the cross says the sum is not 3. Try another number.
lesson-acrylogic-cross-taken =
    There is a red 3 already, and each pair appears only once. Try another number.
lesson-acrylogic-cross-praise = Yes! Only the red 1 is left.

## In any step. "number" and "color" in a key are what the square lacks.

lesson-acrylogic-tap-first-number = First tap the square with the “?”, and then choose its number.
lesson-acrylogic-tap-first-color = First tap the square with the “?”, and then choose its color.
lesson-acrylogic-needs-number = This square has its color already. It still needs a number.
lesson-acrylogic-needs-color = This square has its number already. It still needs a color.
lesson-acrylogic-where = The question mark is in row { $row }, column { $column }.
lesson-acrylogic-keys = Keys: arrows move, { $digits } and { $letters } paint.

## At the end

lesson-acrylogic-recap-pairs = Fill the grid, using each number once in each color.
lesson-acrylogic-recap-announce = Racing? Announce when done. Errors cost points.
