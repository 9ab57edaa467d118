color-yellow = amarillo
color-blue = azul
color-red = rojo
color-white = blanco
color-black = negro
color-green = verde
color-orange = naranja
color-purple = violeta

# B is blue in other languages. Naranja is not Na, or the A key would give orange, not amarillo.
letter-yellow = Am
letter-blue = Az
letter-red = R
letter-white = Bl
letter-black = N
letter-green = V
letter-orange = Nj
letter-purple = Vi
