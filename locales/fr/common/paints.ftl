color-yellow = jaune
color-blue = bleu
color-red = rouge
color-white = blanc
color-black = noir
color-green = vert
color-orange = orange
color-purple = violet

letter-yellow = J
letter-blue = B
letter-red = R
letter-white = Bc
letter-black = N
letter-green = V
letter-orange = Or
letter-purple = Vi
