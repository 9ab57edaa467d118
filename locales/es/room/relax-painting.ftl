## The lobby

relax-pitch = Resuelvan en compañía las cuadrículas de una revista, en cualquier orden y sin prisa.
relax-how-shared = Todos pintan las mismas cuadrículas, y el progreso se guarda para la próxima vez.
relax-how-hints =
    Una pista primero señala dónde mirar; vuelve a preguntar para saber por qué. Solo hay récord si
    resuelves la cuadrícula sin pistas ni comprobaciones.
relax-how-keys =
    { $hint } da una pista y recorre sus razones, { $check } comprueba y { $grids } abre el índice.
