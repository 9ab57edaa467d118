## The lobby

speed-pitch = La misma cuadrícula de lógica para todos. Termínala primero, y sin errores.
speed-how-announce =
    Anuncia cuando llenes tu cuadrícula. Ganas un punto por cada persona que siga pintando.
speed-how-round =
    La ronda termina cuando solo queda una persona. Entonces se revisan las cuadrículas anunciadas,
    y los errores restan puntos.
trial-pitch = Tú, una cuadrícula de lógica y el reloj.
trial-goal = Llena la cuadrícula y anúnciala. Cada anuncio fallido suma 30 segundos.
speed-how-keys = Pulsa Enter dos veces para anunciar.

## The settings

speed-fresh = Cuadrículas nuevas
speed-chosen-magazine = Revista: { $title }
speed-grids = Cuadrículas
speed-grids-five = Dos 3×3, tres 4×4
speed-grids-1 = Una 3×3
speed-grids-3 = Tres 3×3
speed-grids-2-1 = Dos 3×3, una 4×4
speed-grids-0-3 = Tres 4×4
speed-grids-4-6 = Cuatro 3×3, seis 4×4
speed-grids-0-2-1 = Dos 4×4, una 5×5
speed-level = Nivel
speed-level-climbing = Creciente
speed-level-named = { CAPITALIZED($level) }
speed-penalty = Penalización
speed-per-error = 1 por casilla errónea
speed-per-grid = 1 por cuadrícula errónea
speed-forfeit = Lo de esa cuadrícula, más 1
speed-crowd-penalty =
    Son muchos, así que nada de adivinar: una cuadrícula con errores pierde sus puntos y 1 más.
speed-forfeit-note =
    Con tanta gente, adivinar puede convenir. En «Más ajustes», cambia «{ speed-penalty }» a
    «{ speed-forfeit }».
speed-limit = Por ronda
speed-minutes =
    { $n ->
        [one] { $n } minuto
       *[other] { $n } minutos
    }
speed-no-limit = Sin límite
speed-closing = Al terminar la mitad
speed-no-hurry = Sin prisa

## Beside a player's name, where there is room for about ten letters

speed-tag-ready = a punto
speed-tag-done = ¡terminó!
speed-tag-gave-up = se rindió
