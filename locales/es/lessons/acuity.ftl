## An edge match

lesson-acuity-edge = Lado
lesson-acuity-edge-task =
    El dibujo de la ficha grande está entre otras, quizá girado. Tócalo en el tablero.
lesson-acuity-edge-hint = Busca dos rombos verdes juntos, en la zona iluminada.
lesson-acuity-edge-praise = ¡Sí, coincidencia de lado!

## A corner match

lesson-acuity-corner = Esquina
lesson-acuity-corner-task = Este se esconde donde se juntan cuatro fichas, y está girado. Tócalo.
lesson-acuity-corner-hint = Prueba en la zona iluminada, con las dos estrellas arriba.
lesson-acuity-corner-praise = ¡Sí, coincidencia de esquina!

## A turning match

lesson-acuity-turn = Giro
lesson-acuity-turn-task =
    Aquí hay que girar una ficha. Toca la mitad izquierda: círculo sobre estrella.
lesson-acuity-turn-pick = Toca un símbolo señalado para traerlo. Luego, Mostrar.
lesson-acuity-turn-hint = Toca la zona iluminada y trae la estrella amarilla.
lesson-acuity-turn-praise = ¡Sí, coincidencia con giro!

## After a slip

lesson-acuity-mirrored = Casi, pero ese es su reflejo. { $hint }
lesson-acuity-elsewhere = Ahí no. { $hint }
lesson-acuity-needs-turn = ¡Es ahí! Ahora toca la estrella de al lado para traerla.
lesson-acuity-needs-no-turn =
    Es ahí, y no necesita giro. Para deshacerlo, toca el símbolo marcado en la lupa.

## In any step

lesson-acuity-point = ¡Rápido, toca el lugar en el tablero! Luego pulsa Mostrar.
lesson-acuity-show = Ese es tu «¡La veo!». Ahora pulsa Mostrar.
lesson-acuity-find = Busca este dibujo.
lesson-acuity-found = ¡Lo encontraste!
lesson-acuity-tile = Busca, en sentido horario desde arriba a la izquierda: { $symbols }.
lesson-acuity-where = La zona iluminada está en la fila { $row }, columna { $column }.
lesson-acuity-keys = Teclado: las flechas mueven, { $turn } gira, Espacio avisa y muestra.

## At the end

lesson-acuity-recap-look = ¡Mira primero! Al tocar, tienes pocos segundos para mostrar.
lesson-acuity-recap-stakes = ¿Fallas? Espera la siguiente ficha.
lesson-acuity-recap-challenge = ¿No está? Pulsa Desafío.

## What is different in a sprint

lesson-acuity-sprint-show = Ahora pulsa Mostrar.
lesson-acuity-sprint-quick =
    Encuentra cada ficha cuanto antes: en un lado, en una esquina o con un giro.
lesson-acuity-sprint-stakes = ¿Fallas? Espera unos segundos y prueba otra vez.
lesson-acuity-sprint-pass = ¿No la ves? Pulsa Pasar.
