## Each variation in a sentence

acuity-pitch-standard = Ficha a ficha: se la lleva quien primero avisa y muestra dónde está.
acuity-pitch-points = Ficha a ficha. Una coincidencia vale 2 puntos, o 1 si necesita un giro.
acuity-pitch-race = Cada cual recibe sus fichas, y gana quien primero las encuentra todas.
acuity-pitch-cooperative = Encuentren toda la pila en equipo, en cinco minutos.
acuity-pitch-solitaire = Encuentra toda la pila a solas, contra tu mejor tiempo.
acuity-pitch-advanced-solitaire =
    Cada ficha que no encuentres se suma al tablero. Procura que no crezca.

## How to play

acuity-how-find =
    Busca los cuatro símbolos de la ficha donde se juntan dos o cuatro fichas. Vale en cualquier
    orientación, pero no su reflejo.
acuity-how-turn =
    Antes puedes dar un cuarto de giro a una ficha de ese lugar: toca el lugar, y luego el símbolo
    de al lado que debe entrar en él.
acuity-how-call =
    Toca el lugar para avisar, y pulsa Mostrar. Si prefieres gritar primero, pulsa «¡La veo!» y toca
    el lugar enseguida. Si fallas, quedas fuera en esa ficha.
acuity-how-challenge =
    ¿Crees que no está? Lanza un Desafío. La ficha es tuya, salvo que alguien la encuentre a tiempo:
    entonces se lleva además una de las tuyas.
acuity-how-keys =
    Teclado: las flechas mueven un cursor, { $turn } gira una ficha, Espacio avisa y luego muestra,
    { $challenge } desafía.
acuity-how-show =
    Toca el lugar y pulsa Mostrar. Teclado: las flechas mueven, { $turn } gira, Espacio muestra,
    { $next } va a la siguiente ficha, { $second } es el botón pequeño.
acuity-how-race =
    Retén una ficha si crees que no está en el tablero. Cuando solo te queden retenidas, declara:
    ganas si nadie encuentra una a tiempo.
acuity-how-cooperative = Cualquiera puede encontrar o apartar. Un fallo te deja fuera 10 segundos.
acuity-how-solitaire =
    Aparta una ficha para volver a ella cuando cambie el tablero. Un fallo suma 10 segundos.
acuity-how-advanced =
    Si no está, coloca la ficha junto al tablero, orientada como quieras. Si fallas, también hay que
    colocarla.

## Settings

acuity-set-variation = Variante
acuity-set-usual-rules = Lo habitual
acuity-set-board = Tablero
acuity-set-pile = Fichas
acuity-set-whole-pile = Toda la pila
acuity-set-rounds = Rondas

## Settings that are clocks

acuity-mind-the-clock =
    <b>Ojo con el reloj:</b> al tocar un lugar, tienes { $show } s para pulsar Mostrar. Tras «¡La
    veo!», tienes { $point } s para tocar.
acuity-set-point = Para tocar el lugar
acuity-set-show = Para mostrar
acuity-set-challenge = Para responder a un Desafío
acuity-set-pause = Entre fichas
acuity-set-early-look = Vistazo previo
acuity-set-count = Contar hasta diez
acuity-set-snatch = Robo

## Helps, as they are listed beside a player's name

acuity-youngest = más joven
acuity-tag-early-look = vistazo previo
acuity-tag-snatch = robo
acuity-tag-count-to-ten = cuenta hasta diez
acuity-tag-no-outside-edge = sin borde exterior
acuity-tag-natural-only = sin giros
acuity-tag-turning-only = debe girar

## Helps, as the host gives them to one player

acuity-if-younger = Si es joven
acuity-if-older = Si es mayor
acuity-make-youngest = <b>{ acuity-youngest }</b>: destapa primero
acuity-help-early-look = <b>{ acuity-tag-early-look }</b>: ve cada ficha antes que los demás
acuity-help-snatch = <b>{ acuity-tag-snatch }</b>: puede quitarle una coincidencia a alguien mayor
acuity-help-count-to-ten = <b>{ acuity-tag-count-to-ten }</b>: no puede avisar al principio
acuity-help-no-outside-edge =
    <b>{ acuity-tag-no-outside-edge }</b>: no puede usar los símbolos del borde
acuity-help-natural-only = <b>{ acuity-tag-natural-only }</b>: no puede girar fichas
acuity-help-turning-only =
    <b>{ acuity-tag-turning-only }</b>: solo le valen las coincidencias con giro
