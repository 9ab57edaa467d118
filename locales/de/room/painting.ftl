paint-grid = Gitter { $round }
paint-grid-of = Gitter { $round } von { $rounds }
paint-next-grid = Nächstes Gitter
paint-magazine = Heft
paint-stored-magazine = Ein gespeichertes Heft

## How to play

paint-how-squares =
    Gib jedem Feld eine Zahl und eine Farbe. Jedes Paar aus Zahl und Farbe kommt genau einmal vor.
paint-how-marks =
    Eine Zahl zwischen zwei Feldern ist ihre Summe, eine Farbe ihre Mischung. Ein durchgestrichener
    Hinweis trifft nicht zu.
paint-how-keys =
    Tasten: Pfeile bewegen, Ziffern und { $paints } malen, Umschalt oder { $pencil }
    notiert, die Rücktaste löscht, Strg+Z nimmt zurück, { $aid } öffnet die Spielhilfe.

## Stepping through reasoning

paint-step = { $step } von { $steps }
paint-step-back = Zurück
paint-step-next = Weiter
