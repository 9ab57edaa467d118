## The frame of the page

rules-title = Cómo se juega a { $title }
rules-heading = Cómo se juega<span class="unseen"> a { $title }</span>
rules-games = Juegos
rules-try-it = Aprender en 30 segundos
rules-read = Leer las reglas
rules-no-script =
    La lección necesita JavaScript. Todo lo que enseña está en las reglas de esta página.
rules-contents = En esta página
rules-rated-link = Partidas puntuables
rules-yellow-tag =
    La etiqueta amarilla marca las reglas de la casa: nuestras respuestas a lo que el juego impreso
    deja a criterio de la mesa.

## A night of games

rules-night = Una noche de juegos
rules-night-points =
    <b>Ganar la noche.</b> Cada partida con rivales da hasta 100 puntos: cuantos más rivales
    superes, más te llevas. Gana la noche quien sume más.
rules-night-practice =
    <b>Práctica.</b> El anfitrión puede empezar con una ronda de práctica, en la que nada cuenta.
rules-night-absent =
    <b>¿Te perdiste una partida?</b> Si estuviste ausente de principio a fin, no tienes resultado,
    ni bueno ni malo. Tampoco lo tiene nadie si el anfitrión detiene una partida antes de su primera
    cuadrícula o ficha.
rules-night-host =
    <b>¿El anfitrión no aparece?</b> Entre partidas, cualquiera puede pedir el mando, y lo toma si
    el anfitrión no responde en { $time }. Si el anfitrión solo había perdido la conexión, recupera
    la sala al volver.

## The end of the page

rules-rated = Qué partidas son puntuables
rules-rated-lobby =
    La sala de espera te dice si una partida contará para el rating y, si no, por qué. Una partida
    amistosa también puede ayudarte a ganar la noche.
rules-fine-print = La letra pequeña
rules-unrated = <b>Una partida es amistosa</b> en cualquiera de estos casos:
rules-unrated-few = Juegan menos de dos personas. Los bots nunca cuentan.
rules-unrated-host =
    El anfitrión expulsa a una persona conectada, o termina una ronda que esta sigue jugando.
rules-unrated-left =
    Se va todo el mundo. Si el anfitrión abandona una partida, cuenta como que se fue, y queda en
    último lugar.
rules-short =
    <b>Las partidas cortas</b>, de menos de 3 cuadrículas o 10 fichas, mueven menos tu rating.
rules-rematches =
    <b>Revanchas.</b> Ganar a la misma persona una y otra vez el mismo día cuenta cada vez menos.
rules-too-fast = <b>Demasiado rápido para ser verdad.</b>
rules-too-fast-cost =
    Una persona tan rápida no recibe rating ni récord por la partida, y el del resto se calcula sin
    ella.
rules-unexplained =
    <b>Tiempos que no cuadran.</b> Tu dispositivo nos dice cuánto tardaste en pulsar. Si insiste en
    alegar retrasos que tu conexión no muestra, quedas igualmente fuera del rating de esa partida.
rules-publisher =
    { $title } lo publican terceros, con quienes no tenemos relación. Los textos y las imágenes de
    aquí son nuestros.
rules-ranked =
    Speed Painting tiene un <a href="{ $address }">ranking</a>. Acuity tiene otro, para el juego
    clásico y las variantes Por puntos, Carrera y Sprint. Nada más es puntuable.

## Within the rules of any game

rules-house =
    { $n ->
        [one] Regla de la casa
       *[other] Reglas de la casa
    }
rules-ties =
    <b>Los empates</b> comparten puesto: tras dos personas en el primero, la siguiente queda en el
    tercero.
rules-seconds =
    { $n ->
        [one] { $n }&nbsp;segundo
       *[other] { $n }&nbsp;segundos
    }
rules-minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
