coach-painting-clean =
    { $solved ->
        [true] Resuelta sin una sola pincelada en falso. ¡Qué buen trabajo!
       *[false] Todo lo que pintaste estaba bien. Es un buen comienzo.
    }
coach-painting-slip =
    { $solved ->
        [true] Resuelta, y corregiste enseguida cualquier despiste. ¡Muy bien!
       *[false] Aquí no hay errores de verdad: corregiste enseguida cualquier despiste.
    }
coach-painting-error =
    { $solved ->
        [true] Te equivocaste, y aun así la resolviste. ¡Buena reacción!
       *[false] Hay una pincelada que vale la pena repasar.
    }

## A wrong stroke

coach-first-wrong = Tu primera pincelada en falso
coach-first-error = Tu primer error de verdad
coach-first-slip = Tu primera pincelada en falso: solo un despiste
coach-painted = En { $square } tenías un <b>{ $painted }</b>, donde va un <b>{ $answer }</b>.
coach-mark-alone = Eso incumplía la marca señalada ({ $mark }), hubiera lo que hubiera al otro lado.
coach-mark-and-neighbor =
    Eso incumplía la marca señalada ({ $mark }), porque tenías un { $held } al otro lado, en
    { $square }.
coach-mark-later =
    Aún no incumplía ninguna marca. Pero en { $square } resulta que va un { $held }, y entonces la
    marca señalada ({ $mark }) lo descarta.
coach-pair-used =
    No incumplía ninguna marca, pero ya tenías esa pareja en { $square }, y cada una se usa una sola
    vez.
coach-no-sign =
    No incumplía ninguna marca, y ninguna de las vecinas lo descarta. Solo se nota más adelante,
    porque cada pareja debe usarse exactamente una vez.
coach-slip = Lo corregiste enseguida.
coach-mended = Lo corregiste { $time } después.
coach-never-mended = Esa casilla seguía mal al final.

## The longest stall

coach-stall = Donde más te atascaste
coach-stalled =
    { $opening ->
        [true] Al principio, pasaste <b>{ $time }</b> sin pintar nada correcto.
       *[false] Desde aquí, pasaste <b>{ $time }</b> sin añadir nada correcto.
    }
coach-wrong-left-out =
    { $n ->
        [one] Tenías un error en una casilla, que no aparece en esta imagen.
       *[other] Tenías errores en { $n } casillas, que no aparecen en esta imagen.
    }
coach-way-out = Había por dónde seguir.
coach-steps =
    { $n ->
        [one] Ver por qué, en un paso
       *[other] Ver por qué, en { $n } pasos
    }
coach-no-way-out = No me extraña: yo tampoco veo un camino corto desde aquí.

## Pace

coach-pace = Tu ritmo
coach-pace-chart = Casillas correctas a lo largo del tiempo
coach-pace-you = Tú
coach-pace-alone =
    La resolviste en { $time }, y al cabo de { $first } tenías { $half } casillas bien.
coach-pace-alone-unsolved = Terminaste con { coach-right-squares }.
coach-pace-both =
    { $order ->
        [ahead] La resolviste en { $time }, { $gap } antes que { $name }.
        [behind] La resolviste en { $time }, { $gap } después que { $name }.
       *[close] La resolviste en { $time }, a menos de un segundo de { $name }.
    }
coach-right-squares = { $right } de las { $squares } casillas bien
coach-pace-ahead = La resolviste en { $time }, cuando { $name } tenía { coach-right-squares }.
coach-pace-behind = { $name } la resolvió en { $time }, cuando tú tenías { coach-right-squares }.
coach-pace-neither = Terminaste con { coach-right-squares }; { $name }, con { $theirs }.
coach-pace-penalty = Tu tiempo incluye { $time } por anuncios fallidos.
