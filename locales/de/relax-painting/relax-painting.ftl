## Painting

relax-grids = Gitter
relax-check = Prüfen
relax-hint = Tipp
relax-why = Warum?
relax-got-it = Alles klar
relax-look =
    Schau auf Zeile { $row }, Spalte { $column }. { $outdated ->
        [true] Dort hat gerade jemand gemalt.
       *[false] Frag noch mal nach dem Grund.
    }
relax-errors =
    { $n ->
        [0] Bisher kein Fehler.
        [one] { $n } Feld ist falsch und schraffiert.
       *[other] { $n } Felder sind falsch und schraffiert.
    }
relax-not-yet = Stimmt noch nicht. Lass prüfen oder hol dir einen Tipp.
relax-watching = Du schaust zu.
relax-joins = { $name } malt mit.
relax-tag-on = bei Gitter { $round }

## Until the server has answered

relax-finishing = Wird beendet …
relax-wiping = Das Gitter wird geleert …
relax-checking = Wird geprüft …
relax-asking = Der Tipp kommt …
relax-opening = Gitter { $round } wird geöffnet …

## A solved grid

relax-beautiful = Wunderschön!
relax-all-solved = Das ganze Heft!
relax-solved =
    { $helped ->
        [true] Gelöst in { $clock }, mit Hilfe.
       *[false] Gelöst in { $clock }.
    }
relax-new-best = Deine Bestzeit!
relax-best-is =
    { $isYours ->
        [true] Deine Bestzeit ist { $clock }.
       *[false] Die Bestzeit ist { $clock }.
    }

## The list of grids

relax-kind = { $size }×{ $size } { $level }
relax-best = Bestzeit { $clock }

## Starting over, and finishing

relax-wipe = Gitter neu beginnen
relax-wipe-ask = Neu beginnen?
relax-wipe-note = Dieses Gitter wird für alle geleert. Die Bestzeit bleibt.
relax-wipe-yes = Neu beginnen
relax-finish = Beenden
relax-finish-for-now = Für heute aufhören
relax-ending =
    { $n ->
        [0] Diesmal kein Gitter gelöst
       *[other] Diesmal { $n } Gitter gelöst
    }
relax-saved =
    Der Stand ist gespeichert, und in derselben Besetzung geht es dort weiter. Alles Weitere steht
    unter { $magazine }.
