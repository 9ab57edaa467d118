color-yellow = gelb
color-blue = blau
color-red = rot
color-white = weiß
color-black = schwarz
color-green = grün
color-orange = orange
color-purple = lila

# A lone G is green in English, and Gelb and Grün both begin with it. Their keys are E and G.
letter-yellow = Ge
letter-blue = B
letter-red = R
letter-white = W
letter-black = S
letter-green = Gr
letter-orange = Or
letter-purple = L
