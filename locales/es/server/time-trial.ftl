rules-acrylogic-time-trial =
    <b>En una contrarreloj</b>, como la cuadrícula del día, pintas a solas contra el reloj. Un
    anuncio fallido solo te dice que algo está mal, suma { $penalty } a tu tiempo y te deja seguir
    pintando.
recap-trial-solved =
    { $n ->
        [0] Resuelta en { $time }, al primer intento.
        [one] Resuelta en { $time }, con 30 s por un anuncio fallido.
       *[other] Resuelta en { $time }, con 30 s por cada uno de los { $n } anuncios fallidos.
    }
recap-trial-unsolved =
    { $why ->
        [time] Se acabó el tiempo antes de resolver esta cuadrícula.
        [gave-up] Esta cuadrícula se abandonó.
       *[other] Esta cuadrícula quedó sin resolver.
    }
replay-announces-wrong = { $name } anuncia una cuadrícula con errores, y suma { $n } s.
replay-trial-wrong =
    { $n ->
        [0] sin anuncios fallidos
        [one] { $n } anuncio fallido
       *[other] { $n } anuncios fallidos
    }
