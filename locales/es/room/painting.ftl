paint-grid = Cuadrícula { $round }
paint-grid-of = Cuadrícula { $round }/{ $rounds }
paint-next-grid = Siguiente
paint-magazine = Revista
paint-stored-magazine = Una revista guardada

## How to play

paint-how-squares =
    Pon en cada casilla un número y un color. Cada pareja de número y color aparece exactamente una
    vez.
paint-how-marks =
    Un número entre dos casillas es su suma, y un color es su mezcla. Una marca tachada es falsa.
paint-how-keys =
    Teclado: las flechas mueven, los números y { $paints } pintan, Mayús o { $pencil } usa el lápiz,
    Retroceso borra, Ctrl+Z deshace y { $aid } abre la guía.

## Stepping through reasoning

paint-step = { $step } de { $steps }
paint-step-back = Atrás
paint-step-next = Seguir
