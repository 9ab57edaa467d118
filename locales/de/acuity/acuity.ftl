## Every variation

acuity-ready = Augen auf …
acuity-find = Gesucht: { $symbols }
acuity-sending-match = Dein Treffer ist unterwegs …
acuity-sending-call = Dein Ruf ist unterwegs …
acuity-sending-challenge = Deine Wette ist unterwegs …
acuity-sending-declare = Deine Ansage ist unterwegs …
acuity-sending-move = Dein Zug ist unterwegs …
acuity-giving-up = Du gibst auf …

## What a player is doing, in a word or two under their name

acuity-is-seeing = sieht es!
acuity-is-challenging = wettet
acuity-is-out = setzt aus
acuity-is-flipping = deckt auf
acuity-is-declaring = sagt an!
acuity-is-beaten = raus
acuity-is-racing = noch { $n }

## The standard game

acuity-round = Runde { $round } von { $rounds }
acuity-flip = Aufdecken
acuity-challenge = Wette
acuity-find-each = Suche jedes Muster dort, wo Plättchen aneinanderstoßen.
acuity-flips-first =
    { $you ->
        [true] Du deckst als Erstes auf.
       *[false] { $name } deckt als Erstes auf.
    }
acuity-your-flip = Du deckst auf.
acuity-waiting = Wir warten, bis noch jemand zurück ist.
acuity-who-first = Wer sieht es zuerst?
acuity-touch-it = Finde das Muster zwischen den Plättchen und tippe darauf.
acuity-sees-it =
    { $you ->
        [true] Du siehst es!
       *[false] { $name } sieht es!
    }
acuity-in-line = { $name } war{ acuity-margin } schneller. Geht das daneben, bist du dran.
acuity-challenges =
    { $you ->
        [true] Du wettest
       *[false] { $name } wettet
    }: { $n ->
        [one] { $n } Sekunde.
       *[other] { $n } Sekunden.
    }
acuity-says-none =
    { $you ->
        [true] Du wettest: kein Treffer!
       *[false] { $name } wettet: kein Treffer!
    }
acuity-seconds = { $clock } s
acuity-too-slow =
    { $you ->
        [true] Hoppla! Deine Zeit ist um.
       *[false] Hoppla! { $name } war zu langsam.
    }
acuity-showed-none =
    { $you ->
        [true] Hoppla! Das war kein Treffer.
       *[false] Hoppla! { $name } lag daneben.
    }
acuity-sit-out = Hoppla! Bei diesem Plättchen setzt du aus.
acuity-back-at-most = Spätestens in { $clock } bist du wieder dabei.

## Helps for younger players

acuity-younger-first = Warte: Die Jüngeren dürfen zuerst.
acuity-early-look = Die Jüngeren dürfen vorab schauen.
acuity-count = Zähl bis zehn, bevor du rufst.
acuity-go = Los!
acuity-forbidden = { $name } darf diesen Treffer nicht nehmen. Sucht weiter!
acuity-no-woops = Nichts passiert. Schau noch mal!
acuity-call-stands = { $refusal } Schnell, zeig einen anderen Treffer!
acuity-snatch = Schnapp’s dir!
acuity-snatch-where = Schnapp’s dir! Tippe im hellen Bereich darauf.
acuity-snatch-others = Die Jüngeren dürfen es sich schnappen.
acuity-snatch-missed = Da nicht. Versuch’s noch mal!
acuity-found =
    { $you ->
        [true] Du hast es gefunden.
       *[false] { $name } hat es gefunden.
    } Schnappen die Jüngeren es noch weg?

## How a tile was won

acuity-last-tile = Das letzte Plättchen
acuity-prize =
    { $timed ->
        [true] in { $seconds } s{ " " }
       *[false] { "" }
    }{ $worth ->
        [one] das Plättchen
       *[other] { $worth } Punkte
    }
acuity-wins =
    { $you ->
        [true] Du gewinnst { acuity-prize }.
       *[false] { $name } gewinnt { acuity-prize }.
    }
acuity-wins-from =
    { $you ->
        [true] Du gewinnst { acuity-prize } und ein Plättchen von { $loser }.
       *[false] { $name } gewinnt { acuity-prize } und ein Plättchen von { $loser }.
    }
acuity-wins-from-you = { $name } gewinnt { acuity-prize } und ein Plättchen von dir.
acuity-wins-challenge =
    { $you ->
        [true] Du gewinnst die Wette.
       *[false] { $name } gewinnt die Wette.
    } { $missed ->
        [0] Es gab keinen Treffer.
        [one] Alle haben einen Treffer übersehen.
       *[other] Alle haben { $missed } Treffer übersehen.
    }

## Close calls

acuity-margin =
    { $close ->
        [true] { " " }{ $gap } s
       *[false] { "" }
    }
acuity-beat =
    { $you ->
        [true] Du warst
       *[false] { $name } war
    }{ acuity-margin } schneller als { $move ->
        [call] { $loser }.
       *[challenge] { $loser } mit der Wette.
    }
acuity-beat-you =
    { $move ->
        [call] { $name } war{ acuity-margin } schneller als du.
       *[challenge] { $name } war{ acuity-margin } schneller als du mit deiner Wette.
    }

## Variations with no calls

acuity-hand = Plättchen
acuity-tap-pattern = Finde das Muster zwischen den Plättchen und tippe darauf.
acuity-matches =
    { $you ->
        [true] Du hast einen Treffer.
       *[false] { $name } hat einen Treffer.
    }
acuity-no-match = Hoppla! Das ist kein Treffer.
acuity-back-in = Hoppla! Weiter in { $clock } s

## The race

acuity-hold = Halten
acuity-take-back = Doch nicht
acuity-declare = Ansagen!
acuity-held = gehalten
acuity-race-who = Wer wird zuerst alle Plättchen los?
acuity-race-ends-in = Ohne Treffer Schluss in
acuity-race-idle = Ohne neuen Treffer endet das Rennen in einer Minute.
acuity-declares =
    { $you ->
        [true] Du gewinnst, wenn niemand rechtzeitig ein gehaltenes Plättchen findet.
       *[false] { $name } sagt an! Finde ein gehaltenes Plättchen.
    }
acuity-you-are-out = { $name } hat eins deiner angesagten Plättchen gefunden. Du bist raus.
acuity-beaten =
    { $you ->
        [true] { $rival } hat eins deiner angesagten Plättchen gefunden: letzter Platz für dich.
       *[false] { $rival } hat ein angesagtes Plättchen gefunden: letzter Platz für { $name }.
    }
acuity-beaten-by-you = Du hast ein angesagtes Plättchen gefunden: letzter Platz für { $name }.
acuity-beaten-rank = Ansage verloren, daher letzter Platz.
acuity-race-end-all-matched =
    { $you ->
        [true] Du bist zuerst alle Plättchen losgeworden.
       *[false] { $name } ist zuerst alle Plättchen losgeworden.
    }
acuity-race-end-declared =
    { $you ->
        [true] Du hast angesagt.
       *[false] { $name } hat angesagt.
    } Niemand hat rechtzeitig eins der Plättchen gefunden.
acuity-race-end-last-standing = Nur eine Person war noch im Rennen.
acuity-race-end-stuck =
    Kein Treffer und keine Ansage war mehr möglich. Wer am wenigsten übrig hat, gewinnt.
acuity-race-end-time = Drei Minuten lang gab es keinen Treffer. Wer am wenigsten übrig hat, gewinnt.
acuity-race-end-host = Die Spielleitung hat die Partie beendet.
acuity-race-end-everyone-left = Alle sind gegangen.

## Solitaire and the cooperative game

acuity-together = Gemeinsam
acuity-set-aside = Beiseite
acuity-aside-here = Was du beiseitelegst, wartet hier.
acuity-full-clear = Restlos geschafft in { $time }!
acuity-all-matched = Alle Plättchen sind gefunden.
acuity-cleared = Geschafft in { $time }!
acuity-stuck =
    { $n ->
        [one] Das letzte Plättchen hat keinen Treffer, also gilt der Stapel als geschafft.
       *[other]
            Die letzten { $n } Plättchen haben keinen Treffer, also gilt der Stapel als geschafft.
    }
acuity-time-up = Die Zeit ist um
acuity-another-time = Ein andermal
acuity-added = Fehlgriffe haben { $time } gekostet.

## Advanced Solitaire

acuity-advanced = Profi
acuity-pass = Kein Treffer
acuity-joins = Kein Treffer? Dann wird es angelegt.
acuity-wrong-joins = Nach einem Fehlgriff wird es angelegt.
acuity-look-again = Weiter suchen
acuity-tap-spot = Tippe auf einen freien Platz für dieses Plättchen.
acuity-spot = Plättchenzeile { $row }, Spalte { $column }
acuity-turn = Drehen
acuity-lay = Anlegen

## Records

acuity-give-up = Aufgeben
acuity-give-up-ask = Aufgeben?
acuity-give-up-note = Die Partie endet ohne Rekord.
acuity-total-matched = gefunden
acuity-total-wrong = daneben
acuity-total-time = Zeit
acuity-total-score = Ergebnis
acuity-total-board = im Spielfeld
acuity-record-needs = Für einen Rekord musst du den ganzen Stapel ohne Hilfe zu Ende spielen.
acuity-record-needs-two = Für einen Teamrekord müssen mindestens zwei bis zum Schluss bleiben.
acuity-off-the-records = Diese Partie zählt nicht für die öffentlichen Rekorde des Servers.
acuity-new-best = Neuer Bestwert!
acuity-your-best = Dein Bestwert: { $best }.
acuity-see-records = Zu den Rekorden
