coach-title = Tu entrenador
coach-nothing =
    De esta partida no tengo nada que repasar contigo. ¡Ven a verme tras tu próxima cuadrícula o tu
    próximo Sprint!
coach-see-game = Ver el resultado
coach-all-drills = Todos los ejercicios
coach-drill = Ejercicio: { $title }
coach-duration =
    { $minutes ->
        [0] { $seconds ->
            [0] menos de un segundo
           *[other] { $seconds } s
        }
       *[other] { $seconds ->
            [0] { $minutes } min
           *[other] { $minutes } min { $seconds } s
        }
    }
