coach-acuity-clean =
    { $n ->
        [one] Ein Treffer gefunden, keiner übersehen, kein Hoppla. Scharfe Augen!
       *[other] { $n } Treffer gefunden, keiner übersehen, kein Hoppla. Scharfe Augen!
    }
coach-acuity-counts =
    { $found ->
        [0] Du hast diesmal keinen Treffer gefunden
        [one] Du hast einen Treffer gefunden
       *[other] Du hast { $found } Treffer gefunden
    } und { $missed ->
        [0] keinen übersehen.
        [one] einen übersehen.
       *[other] { $missed } übersehen.
    }
coach-acuity-woopses =
    { $n ->
        [one] Einmal hieß es Hoppla.
       *[other] { $n }-mal hieß es Hoppla.
    }
coach-acuity-quiet =
    Ich habe nichts Übersehenes für dich. Wenn jemand schneller war, zählt das nicht dazu.

## A tile to look at again

coach-tiles = Noch mal hinschauen
coach-tile = Plättchen { $n }
coach-let-go =
    { $how ->
        [passed] Du hast gepasst.
        [time] Die Zeit lief ab.
        [challenged] Du hast gewettet.
        [unanswered] Niemand hat die Wette widerlegt.
       *[set-aside] Du hast es beiseitegelegt.
    }
coach-was-there =
    { $kind ->
        [edge] Es gab einen Kantentreffer.
        [corner] Es gab einen Ecktreffer.
       *[turn] Es gab einen Drehtreffer.
    }
coach-was-none = Es gab keinen Treffer, den du hättest zeigen können.
coach-found-after-all = Am Ende hast du es gefunden.
coach-outline =
    { $turned ->
        [true]
            Der durchgezogene Rahmen ist der Treffer; das Plättchen mit dem Pfeil ist schon gedreht.
       *[false] Der durchgezogene Rahmen ist der Treffer.
    }
coach-other-matches =
    { $n ->
        [one] Es gab noch einen.
       *[other] Es gab noch { $n } weitere.
    }
coach-outline-claim = Gestrichelt ist, wohin du getippt hast.
coach-claim =
    { $flaw ->
        [mirror] Du hast das Spiegelbild gezeigt: dieselben Symbole, aber andersherum.
        [turn] Die Stelle war richtig, die Drehung nicht. So hast du das hier gezeigt.
        [order] Du hast die richtigen vier Symbole gezeigt, aber in anderer Reihenfolge.
        [one-symbol] Du hast das hier gezeigt: Nur ein Symbol stimmt nicht.
       *[symbols] Du hast das hier gezeigt, mit anderen Symbolen.
    }
coach-unplaced =
    { $why ->
        [too-slow] Du hast gerufen, aber nicht rechtzeitig gezeigt. Erst schauen, dann rufen.
       *[no-match] Bei diesem Plättchen hieß es für dich Hoppla.
    }
coach-place = Das Symbol links oben liegt in Zeile { $row }, Spalte { $column }.
coach-place-turn =
    Das Plättchen in Zeile { $row }, Spalte { $column } dreht sich { $direction ->
        [clockwise] im Uhrzeigersinn.
       *[counterclockwise] gegen den Uhrzeigersinn.
    }

## Edges, corners and turns

coach-kinds = Kanten, Ecken und Drehungen
coach-kind =
    { $kind ->
        [edge] Kanten
        [corner] Ecken
       *[turn] Drehen
    }
coach-slower =
    { $kind ->
        [edge] Bei Kanten bist du langsamer
        [corner] Bei Ecken bist du langsamer
       *[turn] Bei Drehungen bist du langsamer
    }: meist { $typical } s, gegenüber { $usual } s bei deinen anderen Treffern.
coach-misses =
    { $kind ->
        [edge] Kanten entgehen dir
        [corner] Ecken entgehen dir
       *[turn] Drehungen entgehen dir
    }: Du hast { $missed } der { $tiles } Plättchen verpasst, bei denen das der einfachste Treffer
    war, und { $elsewhere } der übrigen { $others }.
coach-passes-over =
    { $kind ->
        [edge] Kanten scheinst du zu übersehen
       *[corner] Ecken scheinst du zu übersehen
    }: Bei { $tiles } deiner gefundenen Plättchen gab es eine, und du hast { $taken ->
        [0] keine
       *[other] nur { $taken }
    } genommen.
coach-too-early =
    Noch lässt sich nicht sagen, ob dich eine Art bremst. Ich brauche { $needed } Plättchen, die du
    gefunden oder übersehen hast, und habe bisher { $n }.
coach-even =
    Keine Art fällt als Schwäche auf. Deine Zeiten für eine Art vergleiche ich, sobald du
    { $needed } davon gefunden hast.
coach-table = Deine Treffer nach Art
coach-table-note =
    { $n ->
        [one] Aus einem Plättchen.
       *[other] Aus deinen letzten { $n } Plättchen in Partien wie dieser.
    } Die Zeiten sind typische Werte, und Verpasstes zählt beim einfachsten Treffer, den es gab.
coach-kind-heading = Art
coach-found-heading = Treffer
coach-time-heading = Zeit
coach-missed-heading = Verpasst
coach-seconds = { $seconds } s
