## Painting

refused-no-such-square = Dieses Feld liegt nicht im Gitter.
refused-no-such-number = In einem { $size }×{ $size }-Gitter gibt es keine { $number }.
refused-no-such-color = In einem { $size }×{ $size }-Gitter gibt es kein { CAPITALIZED($color) }.
refused-wrong-round = Wir sind jetzt in Runde { $number }.
refused-incomplete = Erst braucht jedes Feld eine Zahl und eine Farbe.
refused-no-round = Gerade läuft keine Runde.
refused-round-not-begun = Die Runde hat noch nicht begonnen.
refused-round-over = Diese Runde ist vorbei.
refused-just-missed =
    Diese Runde ist vorbei. Du warst { NUMBER($gap, minimumFractionDigits: 2) } s zu spät.
refused-announced = Du hast dieses Gitter gemeldet und kannst es nicht mehr ändern.
refused-gave-up = Du hast dieses Gitter aufgegeben.
refused-no-review = Gerade läuft keine Auswertung.

## Acuity's board

refused-wrong-tile = Dieses Plättchen ist nicht im Spiel.
refused-no-such-place = Diese Stelle liegt nicht im Spielfeld.
refused-no-such-symbol = Dieses Symbol liegt nicht im Spielfeld.
refused-on-one-tile = Ein Treffer liegt auf zwei oder vier Plättchen, nie auf nur einem.
refused-bad-turn = Drehen lässt sich nur ein Plättchen an dieser Stelle.
refused-waiting-for-player = Die Partie wartet, bis noch jemand zurück ist.

## Calls and Challenges

refused-face-down = Das Plättchen ist noch verdeckt.
refused-nothing-to-flip = Gerade gibt es nichts aufzudecken.
refused-not-flipper = Jemand anderes ist mit Aufdecken dran.
refused-sitting-out = Bei diesem Plättchen setzt du aus.
refused-challenger = Du hast gewettet, also suchen die anderen.
refused-already-found = Du hast dieses Plättchen schon gefunden.
refused-already-passed = Du hast bei diesem Plättchen gepasst. Gleich kommt das nächste.
refused-already-called = Du hast schon gerufen. Zeig jetzt, wo.
refused-challenge-over = Die Zeit der Wette ist abgelaufen.
refused-not-called = Ruf zuerst „Ich seh’s!“
refused-already-shown = Du hast deinen Treffer schon gezeigt.
refused-out-of-time = Deine Zeit ist abgelaufen.
refused-already-pointed = Du hast schon auf eine Stelle getippt.
refused-too-far =
    Bleib höchstens ein Symbol von der Stelle entfernt, auf die du zuerst getippt hast.
refused-challenge-came-first =
    { $close ->
        [true] Eine andere Wette kam { NUMBER($gap, minimumFractionDigits: 2) } s früher.
       *[false] Eine andere Wette kam früher.
    }
refused-call-came-first =
    { $close ->
        [true] Ein Ruf kam { NUMBER($gap, minimumFractionDigits: 2) } s früher.
       *[false] Ein Ruf kam früher.
    }

## Help for younger players

refused-head-start = Die Jüngeren haben noch ihren Vorsprung.
refused-early-look = Wetten geht erst, wenn alle das Plättchen gesehen haben.
refused-snatch = Jemand hat es gefunden, und nur Jüngere dürfen es sich schnappen.
refused-outside-edge = Für dich ist der äußere Rand des Spielfelds tabu.
refused-natural-only = Du darfst kein Plättchen drehen.
refused-turning-only = Du musst ein Plättchen drehen.
refused-matches-unturned = Diese Stelle passt ohne Drehung, daher darfst du sie nicht nehmen.
refused-call-stands = { $why } Diesmal gilt dein Ruf weiter.
refused-call-withdrawn = { $why } Nichts passiert: Schau noch mal.

## Acuity's variations

refused-sitting-out-briefly = Du setzt ein paar Sekunden aus.
refused-spoiled = Dort hat gerade jemand ein Plättchen gedreht. Nichts passiert.
refused-race-not-begun = Das Rennen hat noch nicht begonnen.
refused-beaten = Jemand hat eins deiner angesagten Plättchen gefunden. Für dich ist das Rennen vorbei.
refused-declarer = Du hast angesagt, also suchen die anderen.
refused-too-many-held = Du darfst höchstens { $most } deiner Plättchen halten.
refused-declared-first = Jemand anderes hat zuerst angesagt.
refused-tiles-left = Finde oder halte jedes deiner Plättchen, bevor du ansagst.
refused-bad-spot = Leg das Plättchen auf einen freien Platz neben ein anderes.
refused-must-lay = Das war ein Fehlgriff, also wird dieses Plättchen angelegt.
refused-already-wrong = Genau dieses Gitter hast du schon gemeldet, und es stimmte nicht.
refused-no-rematch = Diese Partie wird nur einmal gespielt.
