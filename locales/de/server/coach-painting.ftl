coach-painting-clean =
    { $solved ->
        [true] Gelöst, ohne einen falschen Strich. Schöne Arbeit!
       *[false] Alles, was du gemalt hast, war richtig. Ein guter Anfang.
    }
coach-painting-slip =
    { $solved ->
        [true] Gelöst, und jeder Ausrutscher war sofort behoben. Gut gemacht!
       *[false] Kein echter Fehler: Jeder Ausrutscher war sofort behoben.
    }
coach-painting-error =
    { $solved ->
        [true] Du hast dich vertan und es trotzdem gelöst. Gut gerettet!
       *[false] Ein Strich ist einen zweiten Blick wert.
    }

## A wrong stroke

coach-first-wrong = Dein erster falscher Strich
coach-first-error = Dein erster echter Fehler
coach-first-slip = Dein erster falscher Strich: nur ein Ausrutscher
coach-painted = In { $square } hattest du <b>{ $painted }</b>, richtig ist <b>{ $answer }</b>.
coach-mark-alone = Das verletzte den eingekreisten Hinweis ({ $mark }), egal was gegenüber stand.
coach-mark-and-neighbor =
    Das verletzte den eingekreisten Hinweis ({ $mark }), denn gegenüber, in { $square }, hattest du
    { $held }.
coach-mark-later =
    Das verletzte noch keinen Hinweis. Aber in { $square } gehört { $held }, und dann schließt der
    eingekreiste Hinweis ({ $mark }) es aus.
coach-pair-used =
    Das verletzte keinen Hinweis, aber dieses Paar hattest du schon in { $square }, und jedes kommt
    nur einmal vor.
coach-no-sign =
    Das verletzte keinen Hinweis, und keiner daneben schließt es aus. Es zeigt sich erst später,
    weil jedes Paar genau einmal vorkommen muss.
coach-slip = Du hast es sofort korrigiert.
coach-mended = Du hast es { $time } später korrigiert.
coach-never-mended = Das Feld war am Ende noch falsch.

## The longest stall

coach-stall = Wo du am längsten festhingst
coach-stalled =
    { $opening ->
        [true] Am Anfang hast du <b>{ $time }</b> lang nichts Richtiges gemalt.
       *[false] Von hier an kam <b>{ $time }</b> lang nichts Richtiges dazu.
    }
coach-wrong-left-out =
    { $n ->
        [one] Ein Feld war falsch und fehlt in diesem Bild.
       *[other] { $n } Felder waren falsch und fehlen in diesem Bild.
    }
coach-way-out = Es gab einen Ausweg.
coach-steps =
    { $n ->
        [one] Warum, in einem Schritt
       *[other] Warum, in { $n } Schritten
    }
coach-no-way-out = Kein Wunder: Von hier finde auch ich keinen kurzen Weg.

## Pace

coach-pace = Dein Tempo
coach-pace-chart = Richtige Felder im Lauf der Zeit
coach-pace-you = Du
coach-pace-alone =
    Du hast es in { $time } gelöst und hattest nach { $first } schon { $half } Felder richtig.
coach-pace-alone-unsolved = Am Ende hattest du { coach-right-squares }.
coach-pace-both =
    { $order ->
        [ahead] Du hast es in { $time } gelöst, { $gap } schneller als { $name }.
        [behind] Du hast es in { $time } gelöst, { $gap } langsamer als { $name }.
       *[close] Du hast es in { $time } gelöst, auf die Sekunde so schnell wie { $name }.
    }
coach-right-squares = { $right } der { $squares } Felder richtig
coach-pace-ahead = Du hast es in { $time } gelöst. Da hatte { $name } { coach-right-squares }.
coach-pace-behind = { $name } hat es in { $time } gelöst. Da hattest du { coach-right-squares }.
coach-pace-neither = Am Ende hattest du { coach-right-squares }, und { $name } hatte { $theirs }.
coach-pace-penalty = In deiner Zeit stecken { $time } für falsche Meldungen.
