## The list of them

sharing-how = Bis zu vier können hier spielen, mit je einem eigenen Knopf und einer eigenen Taste.
sharing-full = Ihr seid zu viert, alle Seiten sind besetzt.
sharing-child = Spielt ein Kind mit? Schließe dieses Fenster und tippe auf den Namen des Kindes, um ihm zu helfen.
sharing-done = Fertig
sharing-side-of = Wo { $name } sitzt
sharing-side =
    { $side ->
        [top] Oben
        [left] Links
        [right] Rechts
       *[bottom] Unten
    }
sharing-play-again = Platz nehmen
sharing-awaits-approval = Die Spielleitung muss noch zustimmen.
sharing-add-heading = Wer spielt noch mit?
sharing-add-named = { $name } dazuholen
sharing-name = Name
sharing-add = Dazuholen
sharing-has-account = Jemand mit Passwort
sharing-account = Name für die Anmeldung
sharing-password = Passwort
sharing-password-of = Passwort von { $name }
sharing-sign-in = Heute mitspielen
sharing-one-leaves = { $name } geht
sharing-all-leave = Wir gehen alle
sharing-leave-ask =
    { $n ->
        [one] Geht { $names }?
       *[other] Gehen { $names }?
    }
sharing-leave-game = Wer geht, gibt den Platz in dieser Partie auf.
sharing-leave-room = Dieses Gerät merkt sich fürs nächste Mal, wer dabei war.
sharing-turned-away = Für { $name }: { $why }

## In the lobby

sharing-some-await-approval =
    { $n ->
        [one] Jemand auf diesem Gerät wartet auf das Ja der Spielleitung.
       *[other] { $n } Personen auf diesem Gerät warten auf das Ja der Spielleitung.
    }
sharing-benched =
    { $game } geht nicht zu mehreren an einem Bildschirm. { $n ->
        [one] { $names } setzt aus und ist beim nächsten passenden Spiel wieder dabei.
       *[other] { $names } setzen aus und sind beim nächsten passenden Spiel wieder dabei.
    }
sharing-soloist = Wer bekommt diesen Bildschirm?
sharing-caution-early-look =
    Den ersten Blick sehen alle an diesem Bildschirm, daher sollen die anderen wegschauen. Ihre
    Knöpfe sind so lange gesperrt.
sharing-caution-snatch =
    An diesem Bildschirm sehen Jüngere, wohin die anderen tippen. Schnappen ist also leicht.

## Beside the board

sharing-has-board = { $name } ist dran
sharing-call-hint = Drücke erst deinen Knopf und tippe dann auf die Stelle.
sharing-early-look = Erster Blick! Alle anderen: wegschauen.
sharing-together-hint = Tippe auf die Stelle und zeig sie dann mit deinem Knopf.
sharing-challenge-late = Zu spät für die Wette: Jemand war schneller.

## On a player's own button, which has room for about sixteen letters

sharing-touch-place = Stelle antippen!
sharing-in-line = Gleich bist du dran
sharing-wait = Warte …
sharing-look-away = Wegschauen!
sharing-sits-out = Hoppla! Aussetzen
sharing-challenging = Kein Treffer!
sharing-give-back = Doch nicht
