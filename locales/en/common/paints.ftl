### The paints. Magazine files may use these names and letters, in any language.

color-yellow = yellow
color-blue = blue
color-red = red
color-white = white
color-black = black
color-green = green
color-orange = orange
color-purple = purple

## Color is never the only signal, so each paint has a letter, and its last letter is its key
## (or its first, where the last is another paint's).
## A letter must not mean another color in any other language; take two where one clashes.
## Black is K, as printers have it, and a lone O would read as 0.

letter-yellow = Y
letter-blue = B
letter-red = R
letter-white = W
letter-black = K
letter-green = G
letter-orange = Or
letter-purple = P
