drills-title = Ejercicios
drills-pitch =
    Un minuto o dos con una sola técnica, de lo fácil a lo difícil. Solo tú ves cómo te va.
drills-learn-first = Cómo se juega
drills-all = Todos los ejercicios
drills-private = Solo tú ves tus ejercicios.
drills-practice = Practicar esto
drills-start = Empezar
drills-button-for = { $label }: { $drill }
drills-start-here = Empieza aquí
drills-next-up = Sigue con este
drills-mastered = Ya las acertaste todas
drills-guest-tries =
    { $n ->
        [one] { $n } ejercicio terminado
       *[other] { $n } ejercicios terminados
    }

## Each drill's name, and the one sentence that teaches it

drill-known-neighbor = Al otro lado de la marca
drills-idea-known-neighbor =
    Si conoces la casilla de un lado de una marca, la marca te dice algo de la otra.
drill-lone-mark = Marcas que lo dicen todo
drills-idea-lone-mark =
    Algunas marcas se consiguen de tan pocas formas que bastan para empezar a pintar.
drill-used-pairs = Ya usadas
drills-idea-used-pairs =
    Cada pareja de número y color aparece una sola vez, así que descarta las que ya están pintadas.
drill-narrowing = Estrechar el cerco
drills-idea-narrowing =
    Aunque a una casilla aún le queden varias opciones, una marca puede descartar opciones de su
    vecina.
drill-last-place = El único lugar
drills-idea-last-place =
    Cada pareja de número y color tiene que ir en algún lugar, así que busca una que solo quepa en
    una casilla.
drill-counting = Contar
drills-idea-counting =
    Una 3×3 tiene tres casillas de cada número y de cada color, y una 4×4, cuatro: cuenta dónde
    pueden ir aún.
drill-shared-pairs = Parejas compartidas
drills-idea-shared-pairs =
    Si a dos casillas les quedan las mismas dos parejas, ninguna otra casilla puede tenerlas.
drill-shared-places = Casillas reservadas
drills-idea-shared-places =
    Si dos parejas solo caben en las mismas dos casillas, en ellas no puede ir nada más.
drill-what-if = ¿Y si…?
drills-idea-what-if =
    Cuando nada más funciona, supón una opción y síguela: si lleva a un callejón sin salida,
    descártala.
drill-edge = Coincidencias de lado
drills-idea-edge =
    Una coincidencia de lado tiene dos símbolos en una ficha y dos en otra: busca media ficha, y
    luego mira enfrente.
drill-corner = Coincidencias de esquina
drills-idea-corner =
    Una coincidencia de esquina está donde se juntan cuatro fichas: mira allí los colores, y luego
    su orden.
drill-turn = Coincidencias con giro
drills-idea-turn =
    Una coincidencia con giro ya casi está: un cuarto de giro de una ficha trae lo que falta.

## A try

drills-begin =
    { $n ->
        [one] Empezar: { $n } pregunta
       *[other] Empezar: { $n } preguntas
    }
drills-so-far = Respondidas: { $done } de { $asked }. Aciertos: { $right }.
drills-right = ¡Correcto, en { $seconds } s!
drills-give-up = Muéstramelo
drills-given-up = Se hace así.
drills-wrong = No es eso.
drills-next-question = Siguiente pregunta
drills-see-result = Ver cómo te fue

## A question about a grid

drills-which-number = ¿Qué número va en la casilla señalada?
drills-which-color = ¿Qué color va en la casilla señalada?
drills-grid-picture =
    Una cuadrícula a medio pintar, con la casilla de la fila { $row }, columna { $column } señalada.
drills-not-number = Va el { $answer }, y elegiste el { $choice }.
drills-not-color = Va el { $answer }, y elegiste el { $choice }.

## A question about a tile

drills-find-edge = Toca el lado donde coincide esta ficha.
drills-find-corner = Toca la esquina donde coincide esta ficha.
drills-find-turn = Toca el lugar que coincide tras un giro.
drills-match-is-outlined = Puesta así, la ficha coincide con el lugar señalado.
drills-match-after-turn =
    { $direction ->
        [clockwise] Gira la ficha marcada en sentido horario, y el lugar señalado coincide.
       *[counterclockwise]
            Gira la ficha marcada en sentido antihorario, y el lugar señalado coincide.
    }
drills-before-turn = Antes
drills-after-turn = Después
drills-your-place = Tu elección lleva línea discontinua.

## How it went

drills-score = { $right } de { $asked } en { $time }
drills-first-try = Fue tu primer intento. ¿Puedes mejorarlo?
drills-first-try-perfect = ¡Todo bien al primer intento!
drills-new-best =
    { $n ->
        [one] ¡Tu mejor resultado en { $n } intento!
       *[other] ¡Tu mejor resultado en { $n } intentos!
    }
drills-best-stands = Fue el intento { $n }. Tu mejor resultado es { $best }.
drills-tries-and-best =
    { $n ->
        [one] { $n } intento: { $best }
       *[other] { $n } intentos. El mejor: { $best }
    }
drills-quicker =
    Vas ganando rapidez: { $lately } s por respuesta últimamente, frente a { $first } s al
    principio.
drills-slower =
    Últimamente tardas más: { $lately } s por respuesta, frente a { $first } s al principio.
drills-no-clear-change = Últimamente tardas { $lately } s por respuesta, aún sin un cambio claro.
drills-again = Repetir
drills-following = Siguiente: { $drill }

## Refusals

drills-unknown = Ese ejercicio no existe.
drills-not-made = Ahora no se pudo crear ese ejercicio. Inténtalo de nuevo.
drills-no-such-answer = Esa no es una de las respuestas de esta pregunta. Vuelve atrás y elige otra.
refused-rate-drills-a-player =
    Has empezado demasiados ejercicios. Inténtalo de nuevo en unos minutos.
refused-rate-drills-an-address =
    Se han empezado demasiados ejercicios desde esta red. Inténtalo de nuevo en unos minutos.
