award-shared =
    { $n ->
        [one] Otra persona lo igualó.
       *[other] Otras { $n } personas lo igualaron.
    }

## In any game

award-from-behind = Desde atrás
award-from-behind-detail = Ganó una partida tras ir { $points } puntos por detrás.

## Acrylogic

award-fastest-grid = Contra el reloj
award-fastest-grid-best = La cuadrícula más rápida
award-fastest-grid-detail =
    { $minutes ->
        [0] Pintó una cuadrícula perfecta en { $seconds } s.
       *[other] Pintó una cuadrícula perfecta en { $minutes } min{ $seconds ->
            [0] {""}
           *[other] {"\u00A0"}{ $seconds } s
        }.
    }
award-flawless-grids = Pincel fino
award-flawless-grids-best = El pincel más certero
award-flawless-grids-detail =
    { $n ->
        [one] Anunció una cuadrícula sin un solo error.
       *[other] Anunció { $n } cuadrículas sin un solo error.
    }
award-close-announcement = Codo con codo
award-close-announcement-detail = Anunció una cuadrícula a solo { $seconds } s de otra persona.
award-flawless-run = Pulso firme
award-flawless-run-detail = Anunció { $n } cuadrículas perfectas seguidas.
award-first-announcements = En cabeza
award-first-announcements-detail =
    { $n ->
        [one] Anunció antes que nadie en una ronda.
       *[other] Anunció antes que nadie en { $n } rondas.
    }
award-right-squares = Pincel incansable
award-right-squares-detail = Acertó { $n } casillas en cuadrículas anunciadas.
award-rounds-seen-through = Hasta la última pincelada
award-rounds-seen-through-detail =
    { $n ->
        [one] Siguió con una cuadrícula hasta el final de la ronda.
       *[other] Siguió con { $n } cuadrículas hasta el final de la ronda.
    }
award-solved-together = Colega de taller
award-solved-together-detail =
    { $n ->
        [one] Resolvió en equipo una cuadrícula.
       *[other] Resolvió en equipo { $n } cuadrículas.
    }

## Acuity

award-quickest-call = Buen ojo
award-quickest-call-best = La vista más aguda
award-quickest-call-detail = Avisó en { $seconds } s, y acertó.
award-first-finds = Salida fulminante
award-first-finds-best = Líder del pelotón
award-first-finds-detail =
    { $n ->
        [one] Encontró una ficha antes que nadie en un sprint.
       *[other] Encontró { $n } fichas antes que nadie en un sprint.
    }
award-quickest-find = Velocista
award-quickest-find-best = Mejor velocista
award-quickest-find-detail = Encontró una coincidencia en { $seconds } s.
award-bluff = Cara de póquer
award-bluff-best = El Desafío más audaz
award-bluff-detail =
    { $n ->
        [one] Ganó un Desafío, aunque había una coincidencia.
       *[other] Ganó un Desafío, aunque había { $n } coincidencias.
    }
award-team-matches = Espíritu de equipo
award-team-matches-best = La estrella del equipo
award-team-matches-detail =
    { $n ->
        [one] Encontró una coincidencia para el equipo.
       *[other] Encontró { $n } coincidencias para el equipo.
    }
award-matches = Cazafichas
award-matches-best = Más fichas encontradas
award-matches-detail =
    { $n ->
        [one] Encontró una coincidencia.
       *[other] Encontró { $n } coincidencias.
    }
award-turns = Giro inesperado
award-turns-best = As del giro
award-turns-detail =
    { $n ->
        [one] Encontró una coincidencia girando una ficha.
       *[other] Encontró { $n } coincidencias girando una ficha.
    }
award-corners = A la vuelta de la esquina
award-corners-best = As de las esquinas
award-corners-detail =
    { $n ->
        [one] Encontró una coincidencia donde se juntan cuatro fichas.
       *[other] Encontró { $n } coincidencias donde se juntan cuatro fichas.
    }
award-tile-run = Una tras otra
award-tile-run-detail = Ganó { $n } fichas seguidas.
award-close-call = Final de foto
award-close-call-detail = Avisó a solo { $seconds } s de otra persona.
award-challenges = Sangre fría
award-challenges-detail =
    { $n ->
        [one] Ganó una ficha con un Desafío.
       *[other] Ganó { $n } fichas con un Desafío.
    }
award-no-woops = Ni un Ups
award-no-woops-detail = Encontró { $n } coincidencias en una partida, sin un solo fallo.

## From the night’s results

award-comeback = En ascenso
award-comeback-best = La mejor remontada
award-comeback-detail =
    { $n ->
        [one] Subió un puesto en la clasificación de la noche.
       *[other] Subió { $n } puestos en la clasificación de la noche.
    }
award-streak = Racha ganadora
award-streak-best = La racha más larga
award-streak-detail = Ganó { $n } partidas seguidas.
award-improvement = Entrando en calor
award-improvement-best = El mayor progreso
award-improvement-detail =
    Mejoró { $points } puntos entre su primera partida con rivales y la última.
award-wins = Sabor a victoria
award-wins-best = Más victorias
award-wins-detail =
    { $n ->
        [one] Ganó una partida.
       *[other] Ganó { $n } partidas.
    }
award-steadiness = Firme como una roca
award-steadiness-detail = Nunca bajó de { $points } puntos en una partida con rivales.
award-podiums = En el podio
award-podiums-detail =
    { $n ->
        [one] Subió al podio en una partida.
       *[other] Subió al podio en { $n } partidas.
    }
award-rivals-beaten = Gran actuación
award-rivals-beaten-detail = Superó a { $n } rivales en una partida.
award-team-games = Todos para uno
award-team-games-detail =
    { $n ->
        [one] Jugó una partida en equipo.
       *[other] Jugó { $n } partidas en equipo.
    }
award-games = Buena compañía
award-games-detail =
    { $n ->
        [one] Participó en una partida.
       *[other] Participó en { $n } partidas.
    }
