## Every variation

acuity-tiles =
    { $n ->
        [one] { $n } ficha
       *[other] { $n } fichas
    }
acuity-tap-to-turn = Toca un símbolo y gira
acuity-no-turning = No puedes girar
acuity-rule-edge = No uses el borde exterior.
acuity-rule-natural = No puedes girar fichas.
acuity-rule-turning = Debes girar una ficha.

## Variations with no calls

acuity-to-go =
    { $n ->
        [one] Falta { acuity-tiles }
       *[other] Faltan { acuity-tiles }
    }

## Solitaire and the cooperative game

acuity-left =
    { $n ->
        [one] Falta { acuity-tiles }.
       *[other] Faltan { acuity-tiles }.
    }

## Advanced Solitaire

acuity-board-has = El tablero tiene { acuity-tiles }. Que no crezca.
acuity-board-of = Un tablero de { acuity-tiles }
acuity-board-sum = { acuity-tiles } en el tablero, y { $rest } sin jugar.
