## Headlines

podium-winner =
    { $you ->
        [true] Du gewinnst!
       *[false] { $name } gewinnt!
    }
podium-two-tie = { $one } und { $other } gleichauf!
podium-many-tie = { $n } liegen gleichauf!
podium-own-place = Du bist auf dem { $place } Platz von { $n }.
podium-game-over = Partie beendet
podium-called-off = Abgesagt

## Under a player's name

podium-last-left = Früher gegangen, daher letzter Platz.
podium-last-removed = Von der Spielleitung entfernt, daher letzter Platz.
podium-last-abandoned = Partie abgebrochen, daher letzter Platz.
podium-rating =
    { $isClub ->
        [true] Clubwertung { $rating } { $change }
       *[false] Wertung { $rating } { $change }
    }
podium-too-fast = Diesmal nicht gewertet

## Under the ranking

podium-abandoned =
    { $you ->
        [true] Du hast diese Partie abgebrochen.
       *[false] { $name } hat diese Partie abgebrochen.
    }
podium-removed =
    { $you ->
        [true] Die Spielleitung hat dich entfernt.
       *[false] Die Spielleitung hat { $name } entfernt.
    }
podium-left =
    { $you ->
        [true] Du bist früher gegangen.
       *[false] { $name } ist früher gegangen.
    }
podium-absent =
    { $n ->
        [one] { $names } war die ganze Partie weg und hat kein Ergebnis.
       *[other] { $names } waren die ganze Partie weg und haben kein Ergebnis.
    }
podium-about-ratings = Über die Wertung
podium-short = Diese kurze Partie zählt zu { $percent } %.
podium-damped = Eine Revanche am selben Tag ändert die Wertung weniger.
podium-replay = Wiederholung ansehen
podium-more = Mehr zu dieser Partie
podium-rank-change = Deine Wertung: { $change }
podium-on-points = Nach Punkten
podium-coach = Coach fragen
podium-race-ghosts =
    { $n ->
        [one] Gegen deinen Geist
       *[other] Gegen die Geister
    }
podium-dare = „Schlag meine Zeit“ senden

## What comes next

podium-again = Noch mal
podium-change = Anderes Spiel
podium-next = Weiter: { $game }
podium-next-up = Als Nächstes: { $game }.
podium-stay = Bleib hier: { $name } wählt das nächste Spiel.

## The night

night-so-far = Der Abend bisher
night-won = { $wins } von { $games } gewonnen
night-points = Bis zu 100 Punkte pro Partie: Je mehr Leute du schlägst, desto mehr bekommst du.
night-games =
    { $n ->
        [one] { $n } Partie zusammen gespielt.
       *[other] { $n } Partien zusammen gespielt.
    }
night-end = Abend beenden
night-end-ask = Abend beenden?
night-end-podium = Alle sehen das Podest, und in diesem Raum wird nicht mehr gespielt.
night-end-recap = Alle bekommen den Rückblick, und in diesem Raum wird nicht mehr gespielt.
night-winner =
    { $you ->
        [true] Du gewinnst den Abend!
       *[false] { $name } gewinnt den Abend!
    }
night-good-night = Gute Nacht!
night-next-time = Fürs nächste Mal
night-return-code =
    { $n ->
        [one] Mach einen Screenshot von deinem Rückkehr-Code. Er holt deinen Verlauf an einem anderen Abend zurück.
       *[other] Mach einen Screenshot von diesen Rückkehr-Codes. Jeder holt an einem anderen Abend den Verlauf seiner Person zurück.
    }
night-password = Oder Passwort festlegen
night-recap = Rückblick ansehen und teilen
night-recap-private = Rückblick ansehen
