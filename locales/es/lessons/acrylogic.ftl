## A sum

lesson-acrylogic-sum = Suma
lesson-acrylogic-sum-task = Un número entre dos casillas es su suma. Toca el «?» y luego su número.
lesson-acrylogic-sum-wrong = 2 y { $number } suman { $sum }. ¿Cuánto le falta al 2 para llegar a 5?
lesson-acrylogic-sum-praise = ¡Sí! 2 y 3 suman 5.

## A mix

lesson-acrylogic-mix = Mezcla
lesson-acrylogic-mix-task = Un color entre dos casillas es su mezcla. Pinta el «?».
lesson-acrylogic-mix-wrong =
    Amarillo y { $color } dan { $mix }. ¿Qué color vuelve verde el amarillo?
lesson-acrylogic-mix-praise = ¡Sí! Amarillo y azul dan verde.

## A crossed mark

lesson-acrylogic-cross = Tachada
lesson-acrylogic-cross-task = Tachado: no suman 3. No hay dos casillas iguales. Completa el «?».
lesson-acrylogic-cross-wrong = 1 y 2 suman 3, y la cruz dice que no suman 3. Prueba otro número.
lesson-acrylogic-cross-taken =
    Ya hay un 3 rojo, y cada pareja sale una sola vez. Prueba otro número.
lesson-acrylogic-cross-praise = ¡Sí! Solo queda el 1 rojo.

## In any step

lesson-acrylogic-tap-first-number = Primero toca la casilla del «?», y luego elige su número.
lesson-acrylogic-tap-first-color = Primero toca la casilla del «?», y luego elige su color.
lesson-acrylogic-needs-number = Esta casilla ya tiene color. Le falta un número.
lesson-acrylogic-needs-color = Esta casilla ya tiene número. Le falta un color.
lesson-acrylogic-where = El signo de interrogación está en la fila { $row }, columna { $column }.
lesson-acrylogic-keys = Teclado: las flechas mueven; { $digits } y { $letters } pintan.

## At the end

lesson-acrylogic-recap-pairs = Llena la cuadrícula con cada número una vez en cada color.
lesson-acrylogic-recap-announce = ¿Compites? Anuncia al terminar. Los errores restan.
