## Every variation

acuity-tiles =
    { $n ->
        [one] { $n } tuile
       *[other] { $n } tuiles
    }
acuity-tap-to-turn = Touchez pour pivoter
acuity-no-turning = Interdit de pivoter
acuity-rule-edge = Le pourtour est interdit.
acuity-rule-natural = Interdit de pivoter.
acuity-rule-turning = Faites pivoter une tuile.

## Variations with no calls

acuity-to-go = encore { acuity-tiles }

## Solitaire and the cooperative game

acuity-left = Il reste { acuity-tiles }.

## Advanced Solitaire

acuity-board-has = Plateau de { acuity-tiles }. Gardez-le petit.
acuity-board-of = Un plateau de { acuity-tiles }
acuity-board-sum =
    { acuity-tiles } sur le plateau, et { $rest ->
        [one] { $rest } abandonnée.
       *[other] { $rest } abandonnées.
    }
