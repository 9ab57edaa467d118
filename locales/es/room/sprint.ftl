## In the lobby

acuity-pitch-sprint = Todos buscan cada ficha a la vez. Cuanto antes la encuentres, más puntos.
sprint-offer = ¿Son muchos? En un sprint, todos juegan cada ficha.
sprint-offer-accept = Cambiar a Sprint
sprint-end-tile = Terminar esta ficha
sprint-end-tile-ask = ¿Terminar esta ficha?
sprint-how-show =
    Toca el lugar y pulsa Mostrar: nadie verá dónde hasta que termine la ficha. Si fallas, quedas
    fuera 3 segundos. ¿No la ves? Pasa y espera la siguiente.
sprint-how-score =
    Encontrarla da 1 punto, y 1 más por cada persona que aún no la tenga. A solas corres contra el
    reloj, y una ficha que no encuentres cuesta todo su tiempo.
sprint-how-keys =
    Teclado: las flechas mueven, { $turn } gira una ficha, Espacio muestra, { $second } pasa.
sprint-set-tile = Para cada ficha
