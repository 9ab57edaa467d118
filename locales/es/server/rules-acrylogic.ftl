rules-acrylogic-lead =
    Pinta una cuadrícula vacía con números y colores. Las pequeñas marcas entre las casillas te
    dicen todo lo que necesitas.

## The grid

rules-acrylogic-grid = La cuadrícula
rules-acrylogic-pairs =
    Empiezas sin nada pintado. Pon en cada casilla un número y un color, y <b>usa cada pareja
    exactamente una vez</b>: un 1 rojo, un 2 rojo, un 1 azul, etc.
rules-acrylogic-repeats =
    A diferencia del sudoku, un número o un color puede repetirse en una fila o una columna.
rules-acrylogic-size = Tamaño
rules-acrylogic-numbers = Números
rules-acrylogic-colors = Colores
rules-acrylogic-numbers-3 = Del 1 al 3
rules-acrylogic-colors-3 = Amarillo, azul y rojo
rules-acrylogic-numbers-4 = Del 1 al 4
rules-acrylogic-colors-4 = Esos tres, y el blanco
rules-acrylogic-numbers-5 = Del 0 al 4
rules-acrylogic-colors-5 = Esos cuatro, y el negro
rules-acrylogic-largest =
    La cuadrícula de 5×5, con su 0 y su pintura negra, no está en el juego impreso. La jugamos como
    lo hacen sus fans.

## The marks

rules-acrylogic-marks = Las marcas
rules-acrylogic-borders =
    Una marca habla de las dos casillas que toca. Un borde tiene una marca o ninguna, y un borde
    vacío no dice nada.
rules-acrylogic-sum = <b>Un número es una suma.</b> 2 y 3 suman 5. No dice nada de sus colores.
rules-acrylogic-mix =
    <b>Un color es una mezcla.</b> Rojo y azul dan violeta. No dice nada de sus números.
rules-acrylogic-crossed-sum =
    <b>Un número tachado es falso.</b> Estas dos pueden sumar cualquier cosa menos 4.
rules-acrylogic-crossed-mix =
    <b>Un color tachado, también.</b> Estas dos pueden dar cualquier color menos verde.
rules-acrylogic-mixing = Mezclar pintura
rules-acrylogic-mixing-primaries =
    El amarillo, el azul y el rojo se mezclan como en una caja de acuarelas.
rules-acrylogic-mixing-same = Más de la misma pintura no cambia nada.
rules-acrylogic-mixing-white = El blanco es como el agua: deja ver el otro color.
rules-acrylogic-mixing-black = El negro, con la letra { $letter }, lo cubre todo.
rules-acrylogic-aid =
    No hace falta memorizarlas. Mientras pintas, el botón Guía muestra todas las sumas y mezclas.

## Speed Painting

rules-acrylogic-speed =
    Una carrera para dos o más, por una serie de cuadrículas llamada revista. Cada cuadrícula es una
    ronda, y se juegan en orden.
rules-acrylogic-speed-start =
    A todos les aparece la misma cuadrícula a la vez. Pinta tu propia copia, que nadie más ve.
rules-acrylogic-speed-announce =
    Cuando termines, pulsa <b>Anunciar</b>. Tu cuadrícula se bloquea, y ganas un punto por cada
    persona que aún no haya terminado. En una mesa de cuatro, las tres primeras ganan 3, 2 y 1.
rules-acrylogic-speed-stop =
    La ronda se detiene en cuanto queda una sola persona pintando. Esa persona se lleva 0, sin
    penalización.
rules-acrylogic-speed-check =
    Las cuadrículas anunciadas se revisan a la vista de todos. Los errores restan puntos.
rules-acrylogic-speed-win = Gana quien tenga más puntos tras la última cuadrícula.
rules-acrylogic-fill =
    <b>Primero, llénala.</b> No puedes anunciar hasta que cada casilla tenga su número y su color.
    Hasta la revisión, nada te dice si vas bien o mal.
rules-acrylogic-mistakes =
    <b>Errores.</b> Una casilla con el número equivocado, el color equivocado o ambos es un error.
    Tu total puede bajar de cero. El anfitrión elige el precio:
rules-acrylogic-per-error =
    1 punto por cada casilla errónea. Es lo habitual, y conservas los puntos por terminar.
rules-acrylogic-per-grid =
    1 punto por una cuadrícula errónea, tenga los errores que tenga. También aquí conservas los
    puntos por terminar.
rules-acrylogic-forfeit =
    Todo lo que te dio la cuadrícula, y 1 punto más. Si no, en una sala grande podría convenir
    pintar al azar. Por eso, cuando juegan más de 12 personas, la sala cambia a este precio y lo
    avisa, salvo que el anfitrión ya haya elegido uno.
rules-acrylogic-limit =
    <b>Ninguna ronda es eterna.</b> También se detiene tras { $limit } (o el límite que fijen el
    anfitrión o el ritmo), cuando la termina el anfitrión, o cuando alguien ha anunciado o se ha
    rendido y todos los demás se han rendido o llevan { $away } ausentes. Una cuadrícula sin
    terminar vale 0. Quien se rinde o se ausenta sigue valiendo un punto para quienes terminan.
rules-acrylogic-closing =
    <b>Cuando la mitad ha anunciado</b>, puede arrancar un último reloj para el resto, y así nadie
    espera mucho. La sala de espera dice cuánto tiempo da.
rules-acrylogic-helps =
    <b>Ayudas para los más jóvenes.</b> Quien figure como joven recibe estas dos, y el anfitrión
    puede dar cualquiera de ellas a quien quiera:
rules-acrylogic-starter-squares =
    Casillas de regalo: cerca de un cuarto de su cuadrícula viene pintado, y no se puede cambiar.
rules-acrylogic-head-start =
    Ventaja: los demás reciben la cuadrícula { $time } después, y entonces arranca el reloj de la
    ronda.
rules-acrylogic-review =
    <b>Tras cada ronda</b>, la partida sigue cuando todos pulsan Listo, o { $time } después de que
    lo haga la primera persona, salvo que el anfitrión la pause. Si no terminaste, ves tu cuadrícula
    junto a la solución, y puedes acabarla sin puntos.
rules-acrylogic-close =
    <b>Los finales ajustados</b> son para quien pulsó primero. Compensamos las conexiones lentas,
    igual que con <a href="{ $address }">los avisos de Acuity</a>.
rules-acrylogic-coming =
    <b>Idas y venidas.</b> Una vez empezada la partida, quien llega solo puede mirar. Si se corta tu
    conexión, tu asiento y tu cuadrícula te esperan, y cuenta como que sigues pintando. Si te vas
    del todo o te expulsan, dejas de contar y quedas en último lugar. Cuando solo queda una persona,
    la partida termina.

## Relax Painting

rules-acrylogic-relax =
    Aquí no hay carrera. Abre una revista, elige la cuadrícula que quieras y tómate tu tiempo. Juega
    a solas, o trae compañía y pinten las mismas cuadrículas entre todos.
rules-acrylogic-relax-hints =
    El botón Revisar marca las casillas que están mal hasta ahora. Una pista primero muestra dónde
    mirar. Si vuelves a preguntar, dice qué va ahí y te explica las razones paso a paso.
rules-acrylogic-relax-clock =
    Cada cuadrícula tiene su reloj, que corre mientras alguien la tiene abierta. Para un récord hay
    que resolverla sin usar Revisar ni pedir pistas.
rules-acrylogic-relax-friends =
    Los demás pueden unirse en cualquier momento. El trabajo se guarda cuadrícula a cuadrícula, para
    ti y para cada grupo con el que pintes. Deshacer solo quita tus pinceladas, y respeta lo que
    otra persona haya pintado encima después.

## Rated games

rules-acrylogic-unrated-magazine = La revista no se creó para esta partida.
rules-acrylogic-unrated-penalty =
    Los errores restan solo 1 punto por toda la cuadrícula. Con cuatro o más personas, adivinar
    rendiría más que pensar.
rules-acrylogic-unrated-clock = El límite de tiempo de la ronda es más corto de lo habitual.
rules-acrylogic-unrated-help = Alguien tiene casillas de regalo o ventaja.
rules-acrylogic-too-fast =
    Nadie pinta bien una cuadrícula en menos de medio segundo por casilla sin un programa.

## The pictures, for screen readers

rules-acrylogic-neighbors =
    Un { $number1 } { $color1 } y un { $number2 } { $color2 }, y entre ellos, un { $mark }{ $crossed ->
        [true] {" "}tachado
       *[false] {""}
    } como marca.
rules-acrylogic-makes = { $first } y { $second } dan { $result }
