## The frame

room-close = Schließen
room-clock = Uhr
room-players = Mitspielende
room-everyone = Alle { $n } Personen
room-own-seat = Farbe und Zeichen wählen
room-picker-failed = Die Farben wurden nicht geladen. Lade die Seite neu.
room-unrated = Ungewertet. { $reason }
room-paused = Pause
room-paused-note = Das Spielfeld ist verdeckt, und die Uhren stehen.
room-resume = Weiter
room-waiting-to-resume = Wir warten, bis { $name } weitermacht.
room-dealing = Ein neues Rätsel entsteht …
room-dealing-try = Versuch { NUMBER($n, useGrouping: 0) }. Die schweren dauern etwas länger.
room-dealing-cancel = Abbrechen

## Beside a player's name, where there is room for about ten letters

room-tag-you = du
room-tag-host = Leitung
room-tag-away = weg
room-tag-slow = kaum Netz
room-tag-left = gegangen
room-tag-removed = entfernt
room-tag-muted = stumm
room-tag-late = ab nächster Partie

## The names of the emoji buttons

room-cheer-applaud = Klatschen
room-cheer-laugh = Lachen
room-cheer-gasp = Staunen
room-cheer-fire = Stark
room-cheer-celebrate = Feiern

## Chat

room-chat = Chat
room-chat-unread =
    { $n ->
        [0] Chat
       *[other] Chat, { $n } ungelesen
    }
room-chat-heard = { $name } sagt: { $text }
room-chat-failed = Der Chat wurde nicht geladen. Lade die Seite neu.

## The invitation

invitation-share = Link teilen
invitation-text = Komm, spiel mit!
invitation-share-failed = Teilen hat hier nicht geklappt. Kopiere stattdessen den Link.
invitation-hidden = Die Spielleitung hat den Raumcode verborgen.
invitation-unhide = Verborgenen Code zeigen

## For screen readers

room-say-lobby = Zurück in der Lobby.
room-say-seated = { $name } nimmt Platz.
room-say-countdown = Mach dich bereit.
room-say-paused = Pause.
room-say-resumed = Es geht weiter.
room-say-night-over = Der Abend ist zu Ende.
room-say-one-minute = Noch eine Minute.
room-say-ten-seconds = Noch zehn Sekunden.

## The connection

room-connection-lost =
    { $isScreen ->
        [true] Verbindung weg. Wir verbinden neu …
       *[false] Verbindung weg. Wir verbinden neu … Deine Züge bleiben erhalten.
    }
room-connection-unsaved =
    Wir können gerade nicht speichern. Deine Züge bleiben erhalten, und wir versuchen es weiter.
room-connection-blocked =
    Das Spiel ist nicht erreichbar. Probiere ein anderes Netzwerk, oder sag der Serververwaltung,
    dass vielleicht etwas WebSockets blockiert.
room-rejected = Hoppla!
room-rejected-back = Zurück zu den Spielen

## The menu

menu-title = Menü
menu-sound-on = Ton einschalten
menu-sound-off = Ton ausschalten
menu-home = Startseite
menu-how-to-play = So geht’s
menu-all-rules = Alle Regeln
menu-who = Wer ist da
menu-invite = Jemanden einladen
menu-played-before = Schon mal hier gespielt?
menu-sign-in = Anmelden
menu-leave = Verlassen
menu-leave-room = Raum verlassen
menu-leave-room-ask = Raum verlassen?
menu-leave-open = Mit dem Raumcode kannst du zurückkommen.
menu-leave-locked = Der Raum ist abgeschlossen, du kannst also nicht zurück.
menu-leave-host = Jemand anderes übernimmt die Leitung.
menu-quit = Endgültig gehen
menu-quit-ask = Endgültig gehen?
menu-quit-last = Du landest auf dem letzten Platz und kannst nicht in diese Partie zurück.
menu-quit-final = Du kannst nicht in diese Partie zurück.
room-part-failed = Ein Teil dieser Seite wurde nicht geladen. Lade sie neu, um weiterzumachen.
