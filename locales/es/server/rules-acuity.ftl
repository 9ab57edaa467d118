rules-acuity-variations-link = Variantes
rules-acuity-helps-link = Los más jóvenes
rules-acuity-lead =
    Se destapa una ficha. Su dibujo se esconde en el tablero, donde se juntan otras fichas.
    Encuéntralo antes que nadie.

## Tiles and matches

rules-acuity-matches = Fichas y coincidencias
rules-acuity-tiles =
    Cada ficha lleva cuatro símbolos, elegidos entre un cuadrado rojo, una estrella amarilla, un
    rombo verde y un círculo azul. Las 70 fichas son todas distintas. Las mezclamos, formamos con 36
    un tablero de seis por seis, y dejamos las otras 34 boca abajo en una pila.
rules-acuity-place =
    Buscas un <b>lugar</b>: cuatro símbolos que forman un cuadrado y pertenecen a más de una ficha.
    Coincide si es igual a la ficha destapada, en cualquier orientación.
rules-acuity-edge-picture =
    Una ficha, y los mismos cuatro símbolos repartidos entre dos fichas vecinas.
rules-acuity-edge = <b>Una coincidencia de lado</b> toma dos símbolos de una ficha y dos de otra.
rules-acuity-mirror-picture = Una ficha, y un lugar con los mismos símbolos en sentido contrario.
rules-acuity-mirror =
    <b>Un reflejo no vale.</b> Los símbolos son los mismos, pero van en sentido contrario.
rules-acuity-corner-picture =
    Una ficha, y sus cuatro símbolos, girados, donde se juntan las esquinas de cuatro fichas.
rules-acuity-corner =
    <b>Una coincidencia de esquina</b> toma un símbolo de cada una de cuatro fichas. Esta tiene otra
    orientación, y vale igual.
rules-acuity-turning-picture =
    Dos fichas que al principio no coinciden. Tras girar la de la derecha en sentido horario, sí.
rules-acuity-turning =
    <b>Una coincidencia con giro</b> aparece al dar un cuarto de giro a una de sus fichas.
rules-acuity-natural =
    Una coincidencia que no necesita giro se llama <b>natural</b>. Para una con giro, puedes dar un
    cuarto de giro, a izquierda o derecha, a una sola ficha de ese lugar. En la pantalla, toca el
    lugar y luego el símbolo de al lado que quieres traer, en el tablero o en la lupa.
rules-acuity-stays-turned =
    Si aciertas, la ficha que giraste se queda así. Si fallas, el tablero no cambia. Las fichas no
    giran de ninguna otra forma.

## The standard game

rules-acuity-standard = El juego clásico
rules-acuity-players = Para dos o más personas.
rules-acuity-flip = La persona más joven destapa una ficha de la pila, y todos empiezan a buscar.
rules-acuity-call =
    ¿La encontraste? Toca el lugar para avisar, y pulsa <b>Mostrar</b>. Si aciertas, te quedas la
    ficha y destapas la siguiente. Si prefieres gritar primero, pulsa <b>¡La veo!</b> antes de
    tocar.
rules-acuity-woops = Si fallas, es un <b>Ups</b>. Quedas fuera hasta la siguiente ficha, y los demás siguen buscando.
rules-acuity-challenge =
    ¿Crees que no está? Pulsa <b>Desafío</b>, y los demás tendrán { $time } para encontrarla. Si no
    lo logran, la ficha es tuya, aunque sí hubiera una coincidencia. Si alguien lo logra, se lleva
    la ficha, más una de las tuyas si tienes. Un aviso fallido sigue siendo un Ups.
rules-acuity-win =
    Cuando se acaba la pila, cada ficha vale un punto. Gana quien tenga más. Si juegan varias
    rondas, se suman.
rules-acuity-odds =
    Solo unas 3 fichas de cada 100 no tienen ninguna coincidencia. Un Desafío es, sobre todo,
    apostar a que nadie la verá a tiempo.
rules-acuity-look-first =
    <b>Primero mira, luego avisa.</b> Desde que avisas, tienes { $show } para pulsar Mostrar.
    Mientras tanto, puedes mover tu elección un símbolo y elegir un giro. Si avisaste con el botón,
    además debes tocar el lugar en menos de { $point }. Quedarse sin tiempo es un Ups. El ritmo
    tranquilo te da más margen.
rules-acuity-callers =
    <b>Varios avisos.</b> Se juzga antes el primero. Los demás muestran su lugar en secreto y
    esperan su turno. Si acierta alguien que iba antes que tú, tu aviso no te cuesta nada.
rules-acuity-challenges =
    <b>Desafíos.</b> Quien desafía no puede avisar. No puedes desafiar durante el aviso de alguien
    ni durante otro Desafío. Los avisos no detienen el reloj del Desafío, pero uno hecho justo a
    tiempo se juzga igual. Si todos los demás tienen un Ups mientras dura, quien desafió gana en el
    acto.
rules-acuity-missed =
    <b>¿Qué se nos escapó?</b> Cuando gana quien desafió, el tablero muestra todas las coincidencias
    que había, o dice que no había ninguna.
rules-acuity-sitting-out =
    <b>Quedar fuera</b> significa no poder avisar ni desafiar hasta la siguiente ficha. Vuelves
    antes si ninguna persona conectada sigue buscando, si alguien desafía y nadie más podría
    responder, o cuando la ficha lleva dos minutos destapada.
rules-acuity-flipping =
    <b>Destapar.</b> Empieza cada ronda quien figure como más joven o, si no hay nadie, el
    anfitrión. Después, quien gana una ficha destapa la siguiente. Tras { $time }, se destapa sola.
rules-acuity-rounds =
    <b>Rondas.</b> Un Desafío perdido solo puede costarte una ficha de esta ronda. Para acortarla,
    el anfitrión puede reducir la pila o terminar la ronda antes.
rules-acuity-late =
    <b>¿Demasiado tarde?</b> Un aviso o un Desafío por una ficha que ya no está no te perjudica.
rules-acuity-alone =
    <b>Sin compañía.</b> Si hay menos de dos personas conectadas, la partida espera hasta un minuto.
    En ese tiempo no se destapan fichas, y nadie puede desafiar ni declarar.
rules-acuity-coming =
    <b>Idas y venidas.</b> Una vez empezada la partida, quien llega solo puede mirar. Si se corta tu
    conexión, tu asiento y tus fichas te esperan. Si te vas del todo o te expulsan, dejas de contar
    y quedas en último lugar. Cuando solo queda una persona, la partida termina.

## Variations

rules-acuity-variations = Seis variantes
rules-acuity-points =
    Como el juego clásico, pero una coincidencia natural vale 2, y una con giro, 1.
rules-acuity-points-challenge =
    Ganar un Desafío vale 1. Perderlo te cuesta tu ficha de menos valor, que se va con sus puntos.

## The race

rules-acuity-race =
    La pila se reparte a partes iguales, y todos buscan a la vez en el mismo tablero. Gana quien
    primero encuentre todas sus fichas.
rules-acuity-race-declare =
    ¿Una ficha parece no estar? Pulsa <b>Retener</b>. Cuando solo te queden fichas retenidas, puedes
    <b>declarar</b> tu victoria. Los demás tienen { $time } para encontrar cualquiera de ellas. Si
    no lo logran, ganas. Si lo logran, la carrera sigue sin ti.
rules-acuity-race-players =
    Pueden competir de dos a ocho personas. Las fichas que sobran al repartir no se usan.
rules-acuity-race-private =
    Nadie ve tus fichas hasta que declaras. Tampoco hay que avisar: el juego comprueba cada
    coincidencia al momento.
rules-acuity-race-wrong =
    Un fallo te deja fuera 10 segundos. Se te perdona si alguien estropeó tu coincidencia girando
    una ficha en el último segundo.
rules-acuity-race-hold =
    Puedes retener hasta un tercio de las fichas que recibiste, redondeando hacia arriba.
rules-acuity-race-one =
    Solo puede declarar una persona a la vez, y las fichas de los demás esperan hasta que se
    resuelva.
rules-acuity-race-out =
    Si pierdes tu declaración, sales de la carrera y quedas en último lugar. Si solo queda una
    persona en carrera, gana. Los demás se ordenan de menos a más fichas pendientes.
rules-acuity-race-stuck =
    Si ya nadie puede encontrar ni declarar, la carrera termina ahí, y gana quien tenga menos
    fichas.
rules-acuity-race-idle =
    Termina igual si nadie encuentra una ficha en tres minutos, para no esperar mucho a quien se
    haya ido. Una declaración siempre se juega hasta el final.

## The sprint

rules-acuity-sprint =
    Una variante nuestra, para una persona o para cincuenta. Todos buscan la misma ficha a la vez, y
    nadie avisa: cada cual muestra su coincidencia en privado. Todos pueden responder a cada ficha.
rules-acuity-sprint-points =
    <b>Cuanto antes, mejor.</b> Una coincidencia vale 1 punto, y 1 más por cada persona que aún no
    tenga la suya. Entre cuatro, son 4, 3, 2 y 1. Gana quien sume más.
rules-acuity-sprint-wrong = <b>Un fallo</b> te deja fuera { $time }. Después puedes volver a probar.
rules-acuity-sprint-end =
    <b>Una ficha termina</b> cuando todas las personas conectadas la han encontrado o han pasado, o
    tras { $time }. Entonces se ve quién encontró qué. Pasar no da puntos, y no tiene vuelta atrás.
rules-acuity-sprint-board =
    <b>Toda ficha tiene coincidencia</b>, y el tablero nunca cambia, ni siquiera tras un giro. Se
    juegan diez fichas, salvo que el anfitrión elija otra cantidad.
rules-acuity-sprint-host =
    <b>El anfitrión</b> puede terminar una ficha antes, o dar a todos 15 segundos más.
rules-acuity-sprint-alone =
    <b>A solas</b>, tu resultado es tu tiempo total, y una ficha que no encuentres cuenta como todo
    su límite de tiempo. Puede ser récord con diez fichas, el tablero de 6×6, el límite habitual y
    sin ayudas.
rules-acuity-sprint-away =
    <b>No se espera a quien pierde la conexión</b>, que puede volver cuando quiera. Si la pierden
    todos, la siguiente ficha espera hasta un minuto.

## Solitaire

rules-acuity-solitaire =
    Solo tú y el reloj: recorre toda la pila e intenta superar tu mejor tiempo. Elige un tablero de
    6×6, 5×5 o 4×6. Puedes apartar una ficha difícil y volver a ella, porque cada giro cambia el
    tablero.
rules-acuity-solitaire-wrong =
    Cada fallo suma 10 segundos a tu tiempo. Puedes rendirte cuando quieras.
rules-acuity-solitaire-stuck =
    A menudo las últimas fichas no tienen coincidencia, por bien que juegues. Cuando pasa, el juego
    te lo dice y da la pila por completada.
rules-acuity-solitaire-records =
    Cada tamaño de tablero tiene sus propios récords. Una partida en la que encuentras todas las
    fichas es un pleno, y lleva una marca especial. Si te rindes o juegas con una pila menor, no hay
    récord.

## The cooperative game

rules-acuity-cooperative =
    Es el Solitario, pero en equipo. Tienen cinco minutos para acabar la pila entre todos.
rules-acuity-cooperative-wrong =
    Cualquiera puede encontrar la ficha o apartarla. Un fallo no suma tiempo, pero te deja fuera 10
    segundos.
rules-acuity-cooperative-host =
    Solo el anfitrión puede rendirse por el equipo, pero los cinco minutos corren haga lo que haga.
    Una partida con ayudas no da récord.

## Advanced Solitaire

rules-acuity-advanced =
    Empiezas con un tablero diminuto, de dos por dos. Cada ficha que no encuentres se añade a su
    borde. Intenta acabar con el tablero más pequeño posible.
rules-acuity-advanced-laying =
    Tú decides dónde va la ficha nueva y con qué orientación, siempre que uno de sus lados toque
    otra ficha.
rules-acuity-advanced-wrong = Si muestras un lugar equivocado, esa ficha también va al tablero.
rules-acuity-advanced-gap =
    Un lugar necesita sus cuatro símbolos, así que no puede abarcar un hueco.
rules-acuity-advanced-score =
    Tu resultado es el número de fichas con que acaba el tablero. Si te rindes, cada ficha sin jugar
    cuenta como colocada. Cuantas menos, mejor, y solo puede ser récord si juegas toda la pila.

## Help for younger players

rules-acuity-helps = Ayudas para los más jóvenes
rules-acuity-helps-choice =
    En la sala de espera, el anfitrión marca quiénes son los más jóvenes, y eso les da vistazo
    previo y más tiempo. También puede combinar estas seis ayudas para cada persona: las tres
    primeras son para los más jóvenes, y las otras, para los mayores. Los tiempos son los
    habituales.
rules-acuity-early-title = Vistazo previo
rules-acuity-early =
    Los más jóvenes ven cada ficha 5 segundos antes que el resto. Hasta el público y la pantalla
    grande tienen que esperar.
rules-acuity-count-title = Contar hasta diez
rules-acuity-count =
    Los mayores esperan 10 segundos para poder avisar o desafiar, desde que se destapa la ficha o
    termina el vistazo previo.
rules-acuity-snatch-title = Robo
rules-acuity-snatch =
    Cuando acierta uno de los mayores, la ficha aún no es suya. Se ilumina la zona, y los más
    jóvenes tienen 8 segundos para encontrarla y llevársela. Fallar no les cuesta nada, y pueden
    volver a probar. Si nadie lo logra, se la queda quien había acertado.
rules-acuity-more-time-title = Más tiempo
rules-acuity-more-time =
    Tras avisar, los más jóvenes tienen el triple de tiempo para tocar el lugar y mostrarlo. Esta
    ayuda es nuestra.
rules-acuity-rim-title = Sin borde exterior
rules-acuity-rim = Los mayores no pueden usar los símbolos del borde exterior del tablero.
rules-acuity-kind-title = Un solo tipo
rules-acuity-kind =
    A los mayores solo les valen las coincidencias naturales, o bien solo las que llevan giro. Un
    giro no cuenta en un lugar que ya coincide sin él.
rules-acuity-helps-refused =
    Si intentas algo que una ayuda prohíbe, el juego solo te dice por qué. No es un Ups, y tu aviso
    se retira, así que puedes volver a avisar.
rules-acuity-helps-where =
    Las seis ayudas funcionan en el juego clásico y en la variante Por puntos. Las dos últimas,
    también en Carrera, Cooperativo y Sprint.
rules-acuity-helps-sprint =
    El vistazo previo también funciona en un sprint, y el reloj de la ficha arranca cuando todos la
    ven. Puede que una ficha no tenga ninguna coincidencia que tu ayuda permita, y entonces pasas.
rules-acuity-helps-once =
    Tu aviso se retira una sola vez por ficha. La segunda vez también se te dice por qué, pero el
    aviso sigue en pie: muestra una coincidencia permitida antes de que se agote su reloj.
rules-acuity-helps-challenge = Nadie puede desafiar durante un vistazo previo.
rules-acuity-helps-snatch = No puede robar quien está fuera ni quien lanzó el Desafío.

## Fair calls

rules-acuity-fair = Avisos justos
rules-acuity-fair-timing =
    Un wifi lento no debería costarte una ficha. Un aviso, un Desafío o una coincidencia en un
    sprint cuentan desde que pulsaste, aunque tarden hasta 0,3 segundos en llegarnos. El anfitrión
    puede desactivarlo.
rules-acuity-fair-limit = Frenar tu conexión a propósito no te da más ventaja que esa.
rules-acuity-fair-margin = Cuando un aviso se decide por poco, te decimos por cuánto.

## Rated games

rules-acuity-unrated-help = Se usa alguna ayuda para los más jóvenes.
rules-acuity-unrated-clock =
    El tiempo para tocar, mostrar, responder a un Desafío o a una declaración, o encontrar una ficha
    del sprint es más corto de lo habitual.
rules-acuity-too-fast =
    Si alguien encuentra cinco fichas o más, y suele tardar menos de medio segundo, suponemos que la
    búsqueda la hizo un programa.
