## How to play, in the lobby

paint-demo-squares = Pon en cada casilla un número y un color. No hay dos casillas iguales.
paint-demo-sum =
    Un número entre dos casillas es su suma: 3{"\u00A0"}+{"\u00A0"}1{"\u00A0"}={"\u00A0"}4.
paint-demo-mix = Un color entre dos casillas es su mezcla: amarillo y azul dan verde.
paint-demo-race = Termina primero para ganar más puntos. ¡Los errores se pagan!
paint-demo-together = Todos pintan la misma cuadrícula. ¡Sin prisa!

## The key to the marks

paint-key-sum = su suma
paint-key-mix = su mezcla
paint-key-crossed = esto no
paint-key-pairs = Cada número sale una vez en cada color.

## The race

speed-show-painting = { $n } aún pintando
speed-show-announces = ¡termina en el puesto { $place }!
speed-show-with-others = ¡y { $n } más terminan!
speed-show-closing = La mitad terminó. ¡Rápido!
speed-show-awaited =
    { $n ->
        [one] Esperando a que vuelva { $n } persona
       *[other] Esperando a que vuelvan { $n } personas
    }

## The review

speed-show-brushes-down = ¡Suelten los pinceles!
speed-show-took = Puesto { $place }, en { $clock }. ¿Estará bien?
speed-show-close-call = Puesto { $place }, ¡a solo { $gap }{"\u00A0"}s!
speed-show-right = ¡Impecable!
speed-show-takes-it = ¡se lleva más puntos!
speed-show-batch = Revisando del { $from } al { $to }
speed-show-shared = ¡Empate entre { $n } en esta ronda!
speed-show-nobody-announced = Nadie terminó esta
speed-show-nobody-scored = ¡Esta pudo con todos!
speed-show-ready =
    { $n ->
        [0] Pulsa Listo en tu teléfono
       *[other] { $n } de { $of } a punto
    }

## Relax Painting

relax-show-progress = Resueltas: { $n } de { $of }
relax-show-solved = Cuadrícula { $round } resuelta.
relax-show-saved = El progreso queda guardado para la próxima.
