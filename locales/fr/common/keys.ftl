key-pencil = P
key-aid = A
key-hint = I
key-check = V
key-grids = G
