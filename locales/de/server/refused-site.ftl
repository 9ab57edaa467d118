## Addresses and requests

refused-not-found = Unter dieser Adresse gibt es nichts.
refused-method = Diese Methode ist nicht erlaubt.
refused-request =
    { $english ->
       *[other] Der Server konnte diese Anfrage nicht verarbeiten.
    }
refused-too-large = Das ist zu groß. Selbst ein Heft darf nur 1 MB haben.
refused-bad-origin = Diese Anfrage kam von einer fremden Website.
refused-host-rewritten =
    Diese Anfrage kam von { $origin }, und das kennt dieser Server nicht als seine eigene Adresse.
    Warst du dort bei Game Night, dann schreibt ein Proxy den Host-Header um: Bitte die
    Serververwaltung, --public-url zu setzen. Sonst kam sie von einer fremden Website und hat nichts
    geändert.
refused-not-public-url =
    Diese Anfrage kam von { $origin }, aber als Adresse dieses Servers ist { $public } eingestellt.
    Warst du bei Game Night, geh zu dieser Adresse oder bitte die Serververwaltung, --public-url zu
    korrigieren. Sonst kam sie von einer fremden Website und hat nichts geändert.
refused-no-rankings = Für { $game } gibt es keine Rangliste.
refused-unknown-player = Dieses Profil gibt es nicht.
refused-metrics = Die Metriken brauchen ihr Token.

## Names and titles

refused-nameless = Gib einen Namen ein, damit die anderen wissen, wer du bist.
refused-name-kept = Dieser Name ist reserviert. Bitte wähle einen anderen.
refused-name-too-long = Dieser Name ist zu lang. Mehr als { $most } Zeichen gehen nicht.
refused-name-hidden =
    In diesem Namen stecken unsichtbare Zeichen. Tipp ihn ein, statt ihn einzufügen.
refused-name-blank =
    Gib einen Namen mit mindestens einem Buchstaben, einer Ziffer oder einem Emoji ein.

## Accounts

refused-sign-in-first = Melde dich erst an oder sende ein gültiges Token.
refused-signed-out = Dieses Gerät wurde gerade abgemeldet. Melde dich wieder an, um weiterzumachen.
refused-password-length = Wähle ein Passwort mit { $least } bis { $most } Zeichen.
refused-password-changed = Dieses Passwort wurde gerade geändert.
refused-name-taken = Mit diesem Namen meldet sich schon jemand an. Wähle einen anderen.
refused-merge = Eins dieser Profile gibt es nicht mehr, oder sie sind schon eins.

## Not just now

refused-server-error = Bei uns ist etwas schiefgegangen. Bitte versuch es noch mal.
refused-no-database = Wir können gerade nichts speichern oder laden. Versuch es gleich noch mal.
refused-busy = Der Server hat gerade viel zu tun. Versuch es in einer Minute wieder.
refused-stopping = Der Server wird gerade beendet, daher hat das vielleicht nicht geklappt. Sieh gleich noch einmal nach.
refused-busy-making-grids =
    Der Server erzeugt gerade viele Gitter. Versuch es in einer Minute wieder.
refused-visitor-gone = Darauf wartet niemand mehr.
refused-too-many-sockets = Es sind zu viele Verbindungen offen. Schließ ein paar Tabs.

## Limits

refused-rate-guests-an-address =
    Aus diesem Netzwerk kamen zu viele neue Gäste. Versuch es in ein paar Minuten wieder.
refused-rate-rooms-a-player = Es gab zu viele neue Räume. Versuch es in ein paar Minuten wieder.
refused-rate-rooms-an-address =
    Aus diesem Netzwerk kamen zu viele neue Räume. Versuch es in ein paar Minuten wieder.
refused-rate-wrong-codes-an-address =
    Aus diesem Netzwerk kamen zu viele falsche Raumcodes. Versuch es in ein paar Minuten wieder.
refused-rate-sign-ins-a-name =
    Es gab zu viele Versuche mit diesem Passwort. Versuch es in ein paar Minuten wieder.
refused-rate-sign-ins-an-address =
    Aus diesem Netzwerk kamen zu viele Anmeldeversuche. Versuch es in ein paar Minuten wieder.
refused-rate-account-changes-a-player =
    Es gab zu viele Änderungen an diesem Konto. Versuch es in ein paar Minuten wieder.
refused-rate-magazines-a-player = Es gab zu viele neue Hefte. Versuch es in ein paar Minuten wieder.
refused-rate-magazines-an-address =
    Aus diesem Netzwerk kamen zu viele neue Hefte. Versuch es in ein paar Minuten wieder.
refused-rate-grid-checks-an-address =
    Aus diesem Netzwerk wurden zu viele Gitter geprüft. Versuch es in ein paar Minuten wieder.
