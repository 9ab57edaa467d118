rankings-provisional = Provisional
rankings-nobody-ranked = Aún no hay nadie en el ranking. El primer puesto está libre.
rankings-how-question = ¿Cómo entro en el ranking?
rankings-how =
    Termina { $games } partidas puntuables, { $proving } de ellas contra rivales con experiencia, y
    enfréntate a { $opponents } diferentes. Se tiene experiencia tras { $establishing } partidas
    puntuables contra { $people } o más personas, así que un grupo de cuatro lo logra en una noche.
    Las partidas cortas cuentan en proporción.
rankings-own-rank = Puesto { $rank }

## What a provisional player lacks

rankings-lacks-games =
    { $n ->
        [one] Falta una partida completa para entrar en el ranking.
       *[other] Faltan { $n } partidas completas para entrar en el ranking.
    }
rankings-lacks-any-games =
    { $n ->
        [one] Falta una partida para entrar en el ranking.
       *[other] Faltan { $n } partidas para entrar en el ranking.
    }
rankings-lacks-proof =
    { $n ->
        [one] Falta una partida completa contra alguien con experiencia para entrar en el ranking.
       *[other]
            Faltan { $n } partidas completas contra rivales con experiencia para entrar en el
            ranking.
    }
rankings-lacks-opponents =
    { $n ->
        [one] Falta { $n } rival con experiencia para entrar en el ranking.
       *[other] Faltan { $n } rivales con experiencia para entrar en el ranking.
    }
rankings-lacks-both =
    { $games ->
        [one] Faltan una partida completa
       *[other] Faltan { $games } partidas completas
    } y { $opponents ->
        [one] { $opponents } rival
       *[other] { $opponents } rivales
    } con experiencia para entrar en el ranking.

## After a rated game

rank-change-lacking = { $points } · { $lack }
rank-change-first = { $points } · Ya en el ranking: puesto { $rank }
rank-change-up = { $points }, sube { $n }, al puesto { $rank }
rank-change-down = { $points }, baja { $n }, al puesto { $rank }
rank-change-none = { $points }, sigue en el puesto { $rank }
