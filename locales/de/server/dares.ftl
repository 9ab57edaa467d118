dare-title = Schlag meine Zeit
dare-unknown =
    Dieses Duell gibt es nicht, oder seine Partie ist privat. Wenn du sie sehen darfst, melde dich
    an und öffne den Link noch mal.
dare-not-yours = Nur wer diese Partie gespielt hat, kann andere zum Duell fordern.
dare-voided = Eine Partie dieses Duells wurde annulliert, also fällt es aus.
dare-full = Schon { $n } Leute haben dieses Duell angenommen, mehr geht nicht. Bitte um ein neues.

## What there is to beat

dare-legs =
    { $leg ->
        [tile] für { $n } Plättchen
       *[grid] für { $n } Gitter
    }
dare-legs-right =
    { $leg ->
        [tile] Gefundene Plättchen: { $n } von { $of }
       *[grid] Gelöste Gitter: { $n } von { $of }
    }
dare-too-fast =
    { $name } war schneller, als wir es einem Menschen zutrauen, daher steht dieser Lauf ganz
    hinten.

## For its sender

dare-who-is-it-from = Dein Gegenüber will sicher wissen, von wem das Duell kommt.
dare-make-link = Link erstellen
dare-send-it =
    Verschick diesen Link. Wer ihn öffnet, tritt gegen eine Aufzeichnung deines Laufs an, wann immer
    es passt.
dare-send-it-daily =
    Verschick diesen Link. Wer ihn öffnet, spielt dasselbe Rätsel, und dann seht ihr beide Läufe.
dare-link = Link zu deinem Duell
dare-copy = Link kopieren
dare-share = Teilen
dare-private = Diese Partie ist privat, daher funktioniert der Link nur für alle, die dabei waren.
dare-private-club =
    Diese Partie ist privat, daher funktioniert der Link nur für Clubmitglieder und alle, die dabei
    waren.
dare-local-link =
    Dieser Link funktioniert nur auf diesem Computer. Öffne die Seite unter der Adresse, die die
    anderen nutzen, und kopiere ihn dort.
dare-invited-only = Auf diesem Server können nur Eingeladene antreten.
dare-no-tries =
    Noch hat es niemand versucht. Sobald es so weit ist, siehst du es auf der Startseite.
dare-verdict-to-sender =
    { $verdict ->
        [friend] { $name } hat deine Zeit geschlagen!
        [tie] { $name } liegt gleichauf mit dir.
        [walked-off] { $name } hat dein Duell angenommen, aber nicht beendet.
       *[sender] { $name } hat es versucht, aber deine Zeit hält.
    }

## For a friend

dare-preview-title = Schlag meine Zeit bei { $game }
dare-preview-description = Spiel dasselbe Rätsel und vergleiche beide Läufe. Ganz ohne Konto.
dare-offer = { $name } fordert dich bei { $game } zum Duell
dare-terms =
    { $way ->
        [daily]
            Es ist das Tagesrätsel, also machst du deinen eigenen Versuch. Danach seht ihr, du und
            { $name }, beide Läufe.
        [compare]
            Das hast du auch schon gespielt. Vergleiche, dann seht ihr, du und { $name }, beide
            Läufe.
       *[race]
            Du trittst gegen eine Aufzeichnung an, und { $name } sieht dein Ergebnis. Es zählt dein
            erster Versuch.
    }
dare-take-up =
    { $way ->
        [daily] Tagesrätsel spielen
        [compare] Läufe vergleichen
       *[race] Duell annehmen
    }
dare-new-to =
    Neu bei { $game }? <a href="{ $address }">Mach erst die Einführung</a> und komm dann wieder.
dare-go-on = Versuch fortsetzen
dare-verdict-to-friend =
    { $verdict ->
        [friend] Du hast { $name } geschlagen!
        [tie] Du liegst gleichauf mit { $name }.
        [walked-off] Du bist nicht fertig geworden, also gewinnt { $name }.
       *[sender] Diesmal gewinnt { $name }.
    }
dare-first-try = { $game }. Es zählt dein erster Versuch.
dare-send-own = Selbst jemanden herausfordern

## On the home page, and the list of one's dares

dare-see-runs = Läufe ansehen
dare-more-tries =
    { $n ->
        [one] Es gibt noch { $n } Versuch zu sehen.
       *[other] Es gibt noch { $n } Versuche zu sehen.
    }
dare-list-title = Deine Duelle
dare-list-empty =
    Schick nach einer Partie Speed Painting oder einem Sprint jemandem „Schlag meine Zeit“.
dare-from-you = Von dir.
dare-from = Von { $name }.
