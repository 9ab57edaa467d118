trial-checking = Comprobando…
trial-not-right = Aún no está bien: +30 s
trial-give-up-note =
    Verás la solución, pero te quedas sin tiempo registrado y no podrás seguir con esta cuadrícula.
trial-watching = Estás mirando una contrarreloj.
trial-show-wrong =
    { $n ->
        [0] ¡Contra el reloj!
        [one] { $n } anuncio fallido
       *[other] { $n } anuncios fallidos
    }
trial-solved = ¡Resuelta en { $time }!
trial-time-up = Se acabó el tiempo
trial-unsolved = Esta vez no
trial-no-time = Quedaron cuadrículas sin resolver
trial-penalties =
    { $n ->
        [0] Bien al primer intento.
        [one] Incluye 30 s por un anuncio fallido.
       *[other] Incluye 30 s por cada uno de los { $n } anuncios fallidos.
    }
