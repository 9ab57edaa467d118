file-too-large = Este archivo supera 1 MB, que es el límite para una revista.
file-error-at =
    Línea { NUMBER($line, useGrouping: 0) }, columna { NUMBER($column, useGrouping: 0) }: { $cause }

file-is-a-document = no es un archivo de texto sin formato. Guárdalo como texto o CSV.
file-not-text = no es un archivo de texto.
file-no-grid = aquí no hay ninguna cuadrícula. Una cuadrícula empieza así: «. 4 . { color-green } .»
file-too-many-grids = una revista tiene como mucho { $most } cuadrículas.
file-bad-beginning =
    una cuadrícula empieza con una casilla («.»), no con «{ $cell }». Pon «#» delante de una nota.
file-bad-size = una línea de casillas debe tener 3, 4 o 5.
file-long-line = sobra «{ $cell }»: esta línea lleva { $wanted }.
file-short-line = esta línea es demasiado corta: lleva { $wanted }, con «-» donde no hay marca.
file-ends-in-grid = el archivo termina tras { $found } de las { $lines } líneas de esta cuadrícula.
file-ends-in-sheet =
    el archivo termina antes de completar las { $rows } filas de la cuadrícula que empieza aquí.
file-not-a-square = «{ $cell }» está donde va una casilla («.»).
file-square-for-mark = hay una casilla donde va una marca. Escribe «-» si no hay marca.
file-not-a-mark = «{ $cell }» no es una marca. Escribe una suma, un color, o «-» si no hay ninguna.
file-no-such-sum = en una cuadrícula de { $size }×{ $size } no hay dos casillas que sumen { $sum }.
file-no-such-mix = en una cuadrícula de { $size }×{ $size } no hay dos casillas que den { $color }.
file-outside = «{ $cell }» queda fuera de una cuadrícula de { $size }×{ $size }.
file-on-corner = «{ $cell }» está donde se juntan cuatro casillas, no en un borde.
file-unplaced =
    hay muy pocas marcas alrededor de «{ $cell }» para saber dónde está su cuadrícula. Escribe «.»
    en cada casilla de esa cuadrícula, o vacía esta celda si no es de ninguna.
file-two-readings =
    esta cuadrícula se puede leer de dos formas, porque dos de sus lados no tienen marcas. Escribe
    «.» en cada una de sus casillas.

file-line-of-squares = { $squares } casillas y { $borders } bordes
file-line-of-borders = { $borders } bordes

## Checking the grids

file-grid = La cuadrícula { $number }
file-grid-at-line = La cuadrícula { $number } (línea { NUMBER($line, useGrouping: 0) })
file-solutions =
    { $count ->
        [0] { $grid } no tiene solución.
        [1] { $grid } tiene una solución.
       *[other] { $grid } tiene varias soluciones.
    }
file-grid-too-hard = { $grid } tarda demasiado en comprobarse. ¿Falta alguna marca?
file-out-of-time = { $grid } es hasta donde dio tiempo a comprobar. Divide el archivo.
