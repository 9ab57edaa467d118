## The lobby

speed-pitch = Alle bekommen dasselbe Logikgitter. Löse es zuerst, und zwar richtig.
speed-how-announce =
    Melde dich fertig, wenn dein Gitter voll ist. Du bekommst einen Punkt für jede Person, die noch
    malt.
speed-how-round =
    Die Runde endet, wenn nur noch eine Person malt. Dann werden die gemeldeten Gitter geprüft, und
    Fehler kosten Punkte.
trial-pitch = Du, ein Logikgitter und die Uhr.
trial-goal = Fülle das Gitter und melde dich fertig. Jede falsche Meldung kostet 30 Sekunden.
speed-how-keys = Zweimal Enter meldet dich fertig.

## The settings

speed-fresh = Ganz neue Gitter
speed-chosen-magazine = Heft: { $title }
speed-grids = Gitter
speed-grids-five = Zwei 3×3, drei 4×4
speed-grids-1 = Ein 3×3
speed-grids-3 = Drei 3×3
speed-grids-2-1 = Zwei 3×3, ein 4×4
speed-grids-0-3 = Drei 4×4
speed-grids-4-6 = Vier 3×3, sechs 4×4
speed-grids-0-2-1 = Zwei 4×4, ein 5×5
speed-level = Stufe
speed-level-climbing = Steigend
speed-level-named = { CAPITALIZED($level) }
speed-penalty = Fehler kosten
speed-per-error = 1 pro falschem Feld
speed-per-grid = 1 pro falschem Gitter
speed-forfeit = Punkte des Gitters plus 1
speed-crowd-penalty =
    Große Gruppe, also nicht raten: Ein Gitter mit Fehlern verliert seine Punkte und noch 1 dazu.
speed-forfeit-note =
    Bei so vielen kann sich Raten lohnen. Stell unter „Mehr Optionen“ bei „{ speed-penalty }“ auf
    „{ speed-forfeit }“.
speed-limit = Pro Gitter
speed-minutes = { $n } Minuten
speed-no-limit = Kein Limit
speed-closing = Ist die Hälfte fertig
speed-no-hurry = Keine Eile

## Beside a player's name, where there is room for about ten letters

speed-tag-ready = bereit
speed-tag-done = fertig!
speed-tag-gave-up = gab auf
