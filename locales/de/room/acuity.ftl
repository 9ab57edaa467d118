## Every variation

acuity-tiles = { $n } Plättchen
acuity-tap-to-turn = Symbol antippen: drehen
acuity-no-turning = Drehen nicht erlaubt
acuity-rule-edge = Der äußere Rand ist tabu.
acuity-rule-natural = Du darfst kein Plättchen drehen.
acuity-rule-turning = Du musst ein Plättchen drehen.

## Variations with no calls

acuity-to-go = Noch { acuity-tiles }

## Solitaire and the cooperative game

acuity-left = Noch { acuity-tiles }.

## Advanced Solitaire

acuity-board-has = Das Spielfeld hat { acuity-tiles }. Halte es klein.
acuity-board-of = Ein Spielfeld aus { acuity-tiles }
acuity-board-sum = { acuity-tiles } im Spielfeld und { $rest } nicht gespielt.
