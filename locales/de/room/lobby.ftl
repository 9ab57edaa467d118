lobby-title = Lobby

## The invitation

lobby-invitation = Einladung
phones-help = Handys kommen nicht rein?
lobby-code = Raumcode { $code }
lobby-link = Einladungslink
lobby-copy = Link kopieren
lobby-copied = Link kopiert.
lobby-copy-yourself = Kopiere den markierten Link.
lobby-qr = QR-Code des Einladungslinks
lobby-ways-in = Link, QR-Code und Fernseher
lobby-open-screen = Großen Bildschirm öffnen (TV)
lobby-tv = Oder öffne am Fernseher <b>{ $address }</b> und gib den Code ein.
lobby-local = Handys kommen noch nicht in diesen Raum.

## The seats

lobby-players =
    { $n ->
        [one] { $n } Person
       *[other] { $n } Personen
    }
lobby-seats = Plätze
lobby-add-bot = Bot dazuholen
lobby-stronger-bot = Stärkeren Bot dazuholen
lobby-add-bot-at = Bot dazuholen: { CAPITALIZED($level) }
lobby-bot-level = { CAPITALIZED($level) }
lobby-tap-to-help = Tippe auf eine Person, um ihr zu helfen, sie umzubenennen oder zu entfernen.
lobby-tap-to-remove = Tippe auf eine Person, um sie umzubenennen oder zu entfernen.

## The settings

lobby-next-game = Die nächste Partie
lobby-game = Spiel
lobby-more = Mehr Optionen
lobby-seconds =
    { $n ->
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    }
lobby-countdown = Countdown
lobby-close-calls = Wenn es knapp ist
lobby-close-calls-fair = Langsames WLAN ausgleichen
lobby-close-calls-first = Was zuerst ankommt

## Starting

lobby-start = Partie starten
lobby-starting = Wird gemischt …
lobby-invite = Lade jemanden ein
lobby-invite-or-bot = Lade jemanden ein oder hol einen Bot
lobby-too-many = Hier ist nur Platz für { $n }
lobby-no-bots = Entferne dafür die Bots
lobby-full = Alle Plätze sind besetzt, also schaust du bei dieser Partie zu.
lobby-waiting = Wir warten, bis { $name } startet.
