## Painting

speed-kind = { $size }×{ $size }, { $level }
speed-countdown = An die Pinsel …
speed-goal = Fülle das Gitter vor den anderen und melde dich fertig.
speed-go = Gitter { $round }: los! Mit den Pfeiltasten bewegst du dich darin.
speed-to-go =
    { $n ->
        [one] Noch { $n } Feld
       *[other] Noch { $n } Felder
    }
speed-announce = Fertig!
speed-announces =
    { $you ->
        [true] Du meldest dich fertig.
       *[false] { $name } meldet sich fertig.
    }
speed-half-done =
    { $n ->
        [one] Die Hälfte ist fertig. Du hast noch { $n } Sekunde.
       *[other] Die Hälfte ist fertig. Du hast noch { $n } Sekunden.
    }
speed-give-up = Dieses Gitter aufgeben
speed-give-up-ask = Aufgeben?
speed-give-up-note = Für dieses Gitter bekommst du keine Punkte, bleibst aber in der Partie.
speed-give-up-yes = Aufgeben

## Beside a player's name, where there is room for about ten letters

speed-progress = Gemalte Felder

## While others paint

speed-who-first = Wer wird zuerst fertig?
speed-announced = Gemeldet! { $place } Platz.
speed-at-stake =
    { $n ->
        [one] { $n } Punkt, wenn jedes Feld stimmt.
       *[other] { $n } Punkte, wenn jedes Feld stimmt.
    }
speed-gave-up = Du hast dieses Gitter aufgegeben.
speed-sending = Senden …
speed-sending-give-up = Wir sagen es den anderen …
speed-sending-grid = Dein Gitter ist unterwegs …
speed-sending-grid-note = Es zählt, wenn es vor dem Ende der Runde ankommt.
speed-still-painting =
    { $n ->
        [one] { $n } Person malt noch.
       *[other] { $n } Personen malen noch.
    }
speed-awaited =
    { $n ->
        [one] Bis die Uhr abläuft, warten wir, ob { $n } Person zurückkommt.
       *[other] Bis die Uhr abläuft, warten wir, ob { $n } Personen zurückkommen.
    }
speed-you-can-end = Du kannst die Runde im Menü beenden.
speed-host-can-end = Die Spielleitung kann die Runde beenden.

## When a slow connection made someone miss the end of a round

speed-late = Zu spät
speed-late-announce = Deine Meldung für Gitter { $round } kam zu spät an und zählt nicht.
speed-late-give-up = Gitter { $round } war vorbei, bevor dein „{ speed-give-up-yes }“ ankam.
speed-late-nothing = Für dieses Gitter bekommst du 0 Punkte.

## The review's cards, two to the width of a phone

speed-verification = Die geprüften Gitter
speed-solution = Die Lösung
speed-solution-tap = Zum Lösungsweg
speed-own = Dein Gitter
speed-own-finish = Zum Spaß fertig malen
speed-own-solved = Zum Spaß gelöst
speed-errors =
    { $n ->
        [0] fehlerfrei
       *[other] { $n } Fehler
    }

## What the cards open

speed-reasoning = Der Lösungsweg
speed-reasoning-failed = Der Lösungsweg wurde nicht geladen. Versuch es noch mal.
speed-verdict-right = Jedes Feld stimmt.
speed-verdict-wrong =
    Falsche Felder sind schraffiert. { $n ->
        [0] Kein Hinweis ist verletzt, aber ein Paar kommt doppelt vor.
        [one] Sie verletzen { $n } Hinweis, hier eingekreist.
       *[other] Sie verletzen { $n } Hinweise, hier eingekreist.
    }
speed-no-points = nur zum Spaß
speed-practice-solved = Geschafft!
speed-practice-back = Zurück zum Ergebnis

## While the big screen checks the grids

speed-watch-screen = Schau auf den großen Bildschirm!
speed-own-unchecked = Gleich wird dein Gitter geprüft …
speed-skip =
    { $next ->
        [real-game] Prüfung überspringen
        [ranking] Gleich zum Endstand
       *[grid] Gleich zum nächsten Gitter
    }

## How the round went

speed-own-right =
    { $n ->
        [0] Alles richtig! Es war niemand mehr zu schlagen, also gibt es diesmal keine Punkte.
        [one] Alles richtig! Du bekommst { $n } Punkt.
       *[other] Alles richtig! Du bekommst { $n } Punkte.
    }
speed-own-errors = { $n } Fehler. Punkte für dieses Gitter: { $points }
speed-own-nothing = Du bekommst 0 Punkte.
speed-ended-one-left = Nur eine Person hat noch gemalt.
speed-ended-raced = Die Aufzeichnungen der Geister liefen bis zum Ende.
speed-ended-time = Die Zeit ist abgelaufen.
speed-ended-everyone-left = Alle sind gegangen.
speed-ended-away = Wer noch malte, war zu lange weg.
speed-ended-host = Die Spielleitung hat die Runde beendet.
speed-ended-gave-up = Wer noch malte, hat aufgegeben.
speed-beat =
    { $you ->
        [true] Du warst { $gap } s schneller als { $other }.
       *[false] { $name } war { $gap } s schneller als { $other }.
    }
speed-beat-you = { $name } war { $gap } s schneller als du.
speed-missed =
    { $you ->
        [true] Du hast zu spät gemeldet.
       *[false] { $name } hat zu spät gemeldet.
    }
speed-missed-by =
    { $you ->
        [true] Du hast { $gap } s zu spät gemeldet.
       *[false] { $name } hat { $gap } s zu spät gemeldet.
    }

## Moving on

speed-ready = Bereit
speed-waiting = Wir warten auf die anderen
speed-after-last =
    { $next ->
        [real-game] Probe beenden
       *[ranking] Endstand
    }
speed-onward-in =
    { $next ->
        [real-game] Die Probe endet spätestens in { $clock }.
        [ranking] Endstand spätestens in { $clock }.
       *[grid] Nächstes Gitter spätestens in { $clock }.
    }
speed-onward-when-ready =
    { $next ->
        [real-game] Die Probe endet, wenn alle bereit sind.
        [ranking] Endstand, wenn alle bereit sind.
       *[grid] Nächstes Gitter, wenn alle bereit sind.
    }
speed-magazine = Das Heft
speed-magazine-note = Diese Gitter sind kein Geheimnis mehr. Druck sie aus oder löse sie in Ruhe.
speed-magazine-open = Heft öffnen
