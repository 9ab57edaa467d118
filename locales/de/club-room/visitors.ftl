club-room-not-sent = Das kam nicht an. Prüfe deine Verbindung und versuch es noch mal.

## For a visitor

club-room-visiting = Du bist bei <b>{ $club }</b> zu Besuch und kannst gleich mitspielen.
club-room-played-before = Ich war schon mal hier
club-room-who = Wer bist du?
club-room-known-as = Dein Name im Club
club-room-who-note = Die Orga bestätigt das, und dein Verlauf im Club geht auf diesem Gerät weiter.
club-room-tell = Der Orga sagen
club-room-claimed = Die Orga weiß jetzt, dass du <b>{ $name }</b> bist. Spiel ruhig schon mit.
club-room-claim-again = Anderen Namen angeben
club-room-welcome-back = Willkommen zurück, <b>{ $name }</b>! Dein Verlauf im Club geht hier weiter.
club-room-welcome = Willkommen bei { $club }, <b>{ $name }</b>! Du bist jetzt Mitglied.
club-room-page = Zur Clubseite

## For an organizer

club-room-visitors = Besuch
club-room-waiting =
    { $n ->
        [one] 1 Person zu begrüßen
       *[other] { $n } Personen zu begrüßen
    }
club-room-no-visitors = Gerade wartet niemand.
club-room-more-visitors =
    { $n ->
        [one] Eine weitere Person wartet.
       *[other] { $n } weitere Personen warten.
    }
club-room-newcomer = <b>{ $name }</b> ist zu Besuch. Wer ist das?
club-room-says = <b>{ $name }</b> sagt: Ich war schon mal hier, als <b>{ $claim }</b>.
club-room-says-played = <b>{ $name }</b> sagt: Ich war schon mal hier.
club-room-member-in-private = Schon Mitglied …
club-room-member-in-private-note =
    Das öffnet deine eigene Seite mit der Mitgliederliste. Zeig sie nicht auf dem großen Bildschirm.
club-room-this-is = Das ist { $name }
club-room-new-member = Neues Mitglied
club-room-just-visiting = Nur zu Besuch
club-room-pick-member = Eins der Mitglieder …
club-room-someone-else = Ein anderes Mitglied …
club-room-already-here = { $name } ist schon auf einem anderen Gerät hier.
club-room-is-organizer = { $name } gehört zur Orga, diese Person dann also auch.
