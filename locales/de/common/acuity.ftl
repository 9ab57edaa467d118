## Shortcuts

# Drehen, Wette, Nächstes and kleiner Knopf.
acuity-key-turn = D
acuity-key-challenge = W
acuity-key-next = N
acuity-key-second = K

## Finding a match

acuity-see-it = Ich seh’s!
acuity-show = Zeigen
acuity-tap-place = Tippe auf die Stelle im Spielfeld!
acuity-face-down = { $n } Plättchen im Stapel
acuity-on-pile = übrig

## For screen readers

acuity-symbol =
    { $symbol ->
        [R] rotes Quadrat
        [Y] gelber Stern
        [G] grüne Raute
       *[B] blauer Kreis
    }
acuity-symbols = { $a }, { $b }, { $c }, { $d }
acuity-tile = Im Uhrzeigersinn von links oben: { $symbols }
acuity-board = Das Spielfeld
acuity-board-by-keys = Das Spielfeld. Bewege dich mit den Pfeiltasten.
acuity-place = { $symbols }. Zeile { $row }, Spalte { $column }
acuity-place-turned = { $symbols }. Zeile { $row }, Spalte { $column }, gedreht
acuity-loupe = Die Stelle und ihre Drehungen
acuity-pull =
    { $symbol ->
        [R] Das rote Quadrat
        [Y] Den gelben Stern
        [G] Die grüne Raute
       *[B] Den blauen Kreis
    } hereinholen: Plättchen { $row }, { $column } { $direction ->
        [clockwise] im
       *[counterclockwise] gegen den
    } Uhrzeigersinn drehen
