refused-undo-unknown = Diesen Eintrag gibt es im Logbuch des Clubs nicht.
refused-undo-kind =
    Im Logbuch lassen sich nur Zusammenführungen, neue Namen, annullierte Partien und Partien auf
    Papier zurücknehmen.
refused-undo-one-account =
    Die beiden haben sich inzwischen beim selben Konto angemeldet und sind damit endgültig eine
    Person.
refused-undo-last-organizer =
    Du wärst auf diesem Gerät nicht mehr in der Orga, und sonst ist niemand darin. Hol erst jemand
    anderen hinein.
refused-undo-deleted = Dieses Profil wurde gelöscht, und seine Namen mit ihm.
refused-undo-renamed-since =
    Die Person wurde seitdem noch mal umbenannt. Nimm zuerst den späteren Namen zurück.
refused-paper-players =
    Gib allen, die gespielt haben, einen Platz: mindestens 2 und höchstens { $most } Personen.
refused-paper-not-member =
    Eine dieser Personen steht nicht mehr auf der Liste des Clubs. Prüfe die Plätze und schick es
    noch mal ab.
refused-paper-some-scores =
    Gib allen, die gespielt haben, Platz und Punkte, oder lass die Punkte überall leer.
refused-paper-night =
    Zu diesem Abend lässt sich keine Partie hinzufügen. Wähle einen anderen oder gib das Datum an.
refused-paper-future = Dieser Tag liegt in der Zukunft.
refused-paper-day = Gib den Tag an, an dem gespielt wurde, ab dem Jahr 2000.
refused-paper-place = Ein Platz ist eine ganze Zahl von 1 bis { $most }.
refused-paper-score = Punkte sind eine ganze Zahl, höchstens { $most } über oder unter null.
refused-merge-unannounced =
    Damit käme jemand in die Orga, daher wurde noch nichts zusammengeführt. Bitte lies es noch mal.

## Voiding a game

repair-games-title = Partie annullieren
repair-games-note =
    Eine annullierte Partie verschwindet aus den Tabellen des Clubs und dem Stand ihres Abends, als
    wäre sie nie gespielt worden. Du kannst sie jederzeit wiederherstellen.
repair-games-public = In den öffentlichen Ranglisten des Servers bleibt sie.
repair-no-games = Der Club hat noch keine Partie beendet.
repair-on-paper = { $day }, auf Papier
repair-voided = Annulliert
repair-voided-by-operator = Von der Serververwaltung annulliert
repair-void = Partie annullieren
repair-restore = Partie wieder zählen

## Renaming and merging

repair-member-title = Umbenennen oder zusammenführen
repair-rename-title = Umbenennen
repair-rename-note = Der Name ändert sich nur in diesem Club.
repair-rename-label = Name im Club
repair-rename = Namen ändern
repair-same-title = Doppelt hier?
repair-same-note =
    Wer mit einem neuen Handy wiederkommt, bekommt einen zweiten Namen. Führe beide zusammen, dann
    geht der Verlauf weiter.
repair-same-removed =
    Diese Person ist nicht mehr im Club. Nimm sie wieder auf, um sie mit jemandem zusammenzuführen.
repair-same-nobody = Sonst war noch niemand hier.
repair-same-label = { $name } ist dieselbe Person wie
repair-same-choose = Jemanden wählen
repair-same-members = Mitglieder
repair-same-visitors = Besuch
repair-same-preview = Vorschau ansehen
repair-preview-title = Sind diese beiden dieselbe Person?
repair-side-role =
    { $role ->
        [organizer] Orga
        [member] Mitglied
       *[visitor] Besuch
    }
repair-side-games =
    { $games ->
        [0] Noch keine Partie
        [one] 1 Partie
       *[other]
            { $games } Partien an { $nights ->
                [one] 1 Abend
               *[other] { $nights } Abenden
            }
    }
repair-side-last = Zuletzt gespielt am { $day }
repair-preview-joins =
    Alle Partien, Punkte und Wertungen der beiden in diesem Club gehören dann <b>{ $name }</b>. Du
    kannst das später rückgängig machen.
repair-preview-swap = Lieber { $name } behalten
repair-preview-together =
    { $games ->
        [one]
            Beide waren in derselben Partie, es könnten also zwei Personen sein. Nur der bessere
            Platz würde zählen.
       *[other]
            Beide waren in { $games } Partien zugleich, es könnten also zwei Personen sein. Nur der
            bessere Platz würde zählen.
    }
repair-preview-organizer =
    Wer als { $name } spielt, gehört dann zur Orga, sieht den ganzen Verlauf des Clubs und kann ihn
    ändern oder Leute entfernen.
repair-preview-visitor =
    Wer als { $name } spielt, wird Mitglied und sieht den ganzen Verlauf des Clubs.
repair-merge = Zusammenführen
repair-merge-as-organizer = Zusammenführen, als Orga
repair-keep-apart = Getrennt lassen
repair-merges-title = Früher zusammengeführt

## A game on paper

paper-title = Partie auf Papier eintragen
paper-game = Welches Spiel?
paper-when = Wann?
paper-tonight = Heute Abend
paper-today = Heute
paper-earlier = Früher
paper-day = Oder an diesem Tag, als eigener Abend
paper-who = Wer kam auf welchen Platz?
paper-who-note =
    Trag 1 für den Sieg ein und bei Gleichstand dieselbe Zahl. Wer nicht mitgespielt hat, bleibt
    leer. Punkte sind freiwillig. Hier stehen nur Mitglieder. Wer zu Besuch ist, muss erst
    aufgenommen werden.
paper-place = Platz
paper-place-of = Platz von { $name }
paper-score-of = Punkte von { $name }
paper-others =
    { $n ->
        [one] 1 weiteres Mitglied
       *[other] { $n } weitere Mitglieder
    }
paper-enter = Ergebnis eintragen
