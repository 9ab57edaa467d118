## Visitors who wait for an answer

manage-waiting =
    { $n ->
        [one] Wer ist hier zu Besuch?
       *[other] Wer sind diese { $n } zu Besuch?
    }
manage-claim = Sagt: Ich bin { $name }.
manage-would-organize = Als { $name } würde diese Person zur Orga gehören.
manage-this-is = Das ist { $name }
manage-new-member = Neues Mitglied
manage-just-visiting = Nur zu Besuch
manage-other-member = Mitglied unter anderem Namen
manage-more-waiting =
    { $n ->
        [one] Danach kommt noch { $n } Person.
       *[other] Danach kommen noch { $n } Personen.
    }

## People

manage-members =
    { $n ->
        [one] { $n } Mitglied
       *[other] { $n } Mitglieder
    }
manage-more-members =
    { $n ->
        [one] { $n } weiteres Mitglied
       *[other] { $n } weitere Mitglieder
    }
manage-visitors =
    { $n ->
        [one] { $n } Person war zu Besuch
       *[other] { $n } Personen waren zu Besuch
    }
manage-former-members =
    { $n ->
        [one] { $n } früheres Mitglied
       *[other] { $n } frühere Mitglieder
    }
manage-organizer = Orga
manage-person = Verwalten<span class="unseen">: { $name }</span>
manage-back = Zurück zu den Leuten im Club
manage-add-organizer = In die Orga holen
manage-add-organizer-note =
    Die Orga nimmt Mitglieder auf und entfernt sie, beendet Saisons und korrigiert den Verlauf.
manage-step-down = Orga verlassen
manage-step-them-down = Zum einfachen Mitglied machen
manage-step-down-note = Nur jemand aus der Orga kann diese Rolle zurückgeben.
manage-only-organizer =
    Du bist allein in der Orga. Hol jemanden dazu, dann geht es mit dem Club weiter, falls du dieses
    Gerät verlierst.
manage-admit = Als Mitglied aufnehmen
manage-admit-again = Wieder aufnehmen
manage-admit-note =
    Die Person sieht dann den ganzen Verlauf des Clubs, und ihre Partien stehen in seinen Tabellen.
manage-repair = Umbenennen oder zusammenführen
manage-repair-note =
    Führe zusammen, wenn eine Person doppelt hier steht, etwa wegen eines neuen Handys.
manage-remove = Aus dem Club entfernen
manage-remove-note =
    Die Person sieht den Club nicht mehr und verschwindet aus der Tabelle dieser Saison. Du kannst
    sie wieder aufnehmen. Damit sie nicht unter neuem Namen beitritt, ersetze auch den
    Einladungslink.
refused-club-full = Dieser Club ist voll: Er kann { $most } Mitglieder haben.
refused-last-organizer = Ein Club braucht eine Orga. Hol erst jemand anderen hinein.

## Links

manage-invitation = Mitglieder einladen
manage-invitation-note = Wer diesen Link hat, kann beitreten und den Verlauf des Clubs sehen.
manage-replace = Link ersetzen
manage-replace-note = Der alte Link funktioniert dann nie mehr. Mitglieder bleiben Mitglieder.
manage-replace-now = Neuen Link erstellen
manage-address = Der Eingang für jeden Abend
manage-address-note = Diese Adresse führt immer zum heutigen Raum. Sie macht niemanden zum Mitglied.
manage-print = Als Aushang drucken
manage-qr-code = Der QR-Code der Clubadresse
manage-link-is-local =
    Vorerst funktionieren die Links des Clubs nur auf diesem Computer. Wie Handys hineinkommen,
    steht in der Lobby jedes Raums.
manage-link-is-on-lan =
    Das funktioniert in diesem Netzwerk, solange dieser Computer dort seine Adresse behält.

## Seasons

manage-all-count = Jeder Abend zählt.
manage-best-count =
    { $n ->
        [one] Der beste Abend jedes Mitglieds zählt.
       *[other] Die besten { $n } Abende jedes Mitglieds zählen.
    }
manage-change-season = Diese Saison ändern
manage-season-name = Name der Saison
manage-best-nights = Wie viele Abende zählen
manage-best-nights-all = Alle
manage-best-nights-note =
    Mit einer Zahl zählen nur die besten Abende jedes Mitglieds. So darf man auch mal fehlen.
manage-save-season = Saison speichern
manage-end-season = Saison beenden …
manage-end-ask = { $season } beenden?
manage-title-goes-to =
    { $n ->
        [one] Der Titel geht an:
       *[other] Den Titel teilen sich:
    }
manage-no-champion = Noch steht niemand in der Tabelle, also wird kein Titel vergeben.
manage-end-note =
    Die nächste Saison beginnt sofort, mit leerer Tabelle. Ranglisten und Rekorde laufen weiter. Das
    lässt sich nicht rückgängig machen.
manage-next-season = Die nächste Saison
manage-end-now = Beenden und neue beginnen
manage-keep-season = Noch nicht
refused-season-over =
    Diese Saison ist inzwischen zu Ende. Speicherst du noch mal, änderst du die neue.
refused-best-nights = Gib eine ganze Zahl von 1 bis { $most } ein oder lass das Feld leer.
refused-too-many-seasons = Ein Club kann { $most } Saisons haben, und dies ist seine letzte.

## The club itself

manage-is-private = Dieser Club ist privat: Fremde können seine Abende nicht sehen.
manage-is-public =
    Die Partien dieses Clubs sind öffentlich und zählen für die Ranglisten dieses Servers.
manage-rename = Club umbenennen
manage-save-name = Namen speichern
manage-leave = Club verlassen
manage-leave-note =
    Du siehst den Club nicht mehr und verschwindest aus der Tabelle dieser Saison. In früheren
    Saisons bleiben deine Ergebnisse. Nur die Orga kann dich wieder aufnehmen.
manage-leave-last-note =
    Du bist das letzte Mitglied. Wenn du gehst, kann nur noch die Serververwaltung den Club jemandem
    übergeben.
manage-leave-now = Jetzt verlassen
refused-no-such-club = Diesen Club gibt es nicht.
refused-rate-club-changes-a-player =
    Das sind viele Änderungen an Clubs. Versuch es in ein paar Minuten wieder.
