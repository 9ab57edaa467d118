### Shortcuts: láPiz, Guía, piSta, Comprobar and ínDice. The paints' letters take L, A and R.

key-pencil = P
key-aid = G
key-hint = S
key-check = C
key-grids = D
