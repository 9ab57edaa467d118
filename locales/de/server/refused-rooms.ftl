## Getting in

refused-unknown-room = Einen Raum mit diesem Code gibt es nicht. Frag bei der Spielleitung nach.
refused-removed = Die Spielleitung hat dich aus diesem Raum entfernt.
refused-room-locked = Dieser Raum ist abgeschlossen. Bitte die Spielleitung, ihn zu öffnen.
refused-room-full = Dieser Raum ist voll, auch zum Zuschauen. Versuch es wieder, wenn jemand geht.
refused-room-broken =
    Leider konnten wir diesen Raum nicht wiederherstellen. Bitte öffne einen neuen.
refused-room-unreachable = Wir erreichen diesen Raum gerade nicht. Versuch es gleich noch mal.
refused-server-full = Gerade sind alle Räume belegt. Versuch es in ein paar Minuten wieder.
refused-only-watching = Sende ein gültiges Token, um mehr zu tun als zuzuschauen.
refused-no-seat = Du hast in diesem Raum keinen Platz.

## Between games

refused-unknown-game = Dieses Spiel gibt es nicht. Zur Wahl stehen { $names }.
refused-game-under-way = Eine Partie läuft.
refused-night-too-long =
    Mehr als { $most } Partien passen nicht in einen Raum! Öffne einen neuen, um weiterzuspielen.
refused-night-over = Dieser Abend ist zu Ende. Öffne einen neuen Raum, um weiterzuspielen.
refused-no-bots = Bots spielen dieses Spiel nicht.
refused-bots-seated = Bots spielen dieses Spiel nicht. Entferne sie zuerst.
refused-too-few-players =
    { $least ->
        [one] Dieses Spiel braucht einen Menschen, nicht nur Bots.
       *[other] Dieses Spiel braucht mindestens { $least } Mitspielende, und nicht nur Bots.
    }
refused-too-many-players =
    { $most ->
        [one] Dieses Spiel ist für eine Person.
       *[other] Dieses Spiel ist für höchstens { $most } Personen.
    }
refused-seats-taken = Alle Plätze sind besetzt.
refused-start-canceled = Der Start wurde abgebrochen.
refused-started-already = Die Partie hat schon begonnen.

## Hosting

refused-not-host = Das kann nur die Spielleitung.
refused-no-game = Gerade läuft keine Partie.
refused-no-rounds = In diesem Spiel gibt es keine Runde zu beenden.
refused-hand-over = Wer die Leitung übernimmt, muss da sein und darf kein Bot sein.
refused-remove-host = Die Spielleitung kann gehen, aber nicht entfernt werden.
refused-remove-former-host =
    Du vertrittst diese Person bis zu ihrer Rückkehr und kannst sie daher nicht entfernen.
refused-too-many-removed =
    Aus diesem Raum lässt sich niemand mehr entfernen. Öffne einen neuen, um von vorn anzufangen.
refused-not-in-room = Diese Person ist nicht in diesem Raum.
refused-ask-later = Du kannst die Leitung anfragen, wenn diese Partie vorbei ist oder festhängt.
refused-already-asked =
    Die Spielleitung wurde gerade erst gefragt. Versuch es in einer halben Minute wieder.

## During any game

refused-another-game = Der Raum ist schon bei einer anderen Partie.
refused-game-over = Die Partie ist vorbei.
refused-not-started = Die Partie ist noch nicht gestartet.
refused-not-begun = Die Partie hat noch nicht begonnen.
refused-paused = Die Partie ist pausiert.
refused-watching = Bei dieser Partie schaust du zu.
refused-cheer = Eine Reaktion pro Sekunde reicht.

## What a program sends on its socket

refused-binary-frame = Sende JSON in einem Text-Frame, nicht in einem binären.
refused-not-json = Das ist kein gültiges JSON.
refused-not-an-object = Ein Befehl ist ein JSON-Objekt.
refused-no-id = Ein Befehl braucht eine „id“ mit 1 bis { $most } Zeichen.
refused-nul-in-id = Eine „id“ darf kein NUL-Zeichen enthalten.
refused-game-number = „game_number“ muss eine ganze Zahl sein.
refused-no-type = Ein Befehl braucht einen „type“.
refused-unknown-command = Einen Befehl namens „{ $name }“ gibt es nicht.
refused-too-fast = Die Befehle kommen zu schnell. Mach langsamer.
refused-flooding = Diese Verbindung hat viel zu schnell viel zu viel gesendet.

## Sitting out, waiting to be let in, and chat

refused-seat-on-big-screen =
    Dieser Bildschirm schaut nur zu. Zum Spielen tritt dem Raum mit einem Handy bei.
refused-too-many-spectators =
    Es setzen schon zu viele aus. Du kannst deinen Platz behalten oder den Raum verlassen.
refused-too-many-applicants = Zu viele warten auf Einlass. Versuch es in einer Minute wieder.
refused-not-waiting = Diese Person wartet nicht mehr auf Einlass.
refused-no-clock = Gerade lässt sich keine Zeit dazugeben.
refused-chat-off = Die Spielleitung hat den Chat ausgeschaltet.
refused-cheers-off = Die Spielleitung hat Reaktionen ausgeschaltet.
refused-muted = Die Spielleitung hat dich stummgeschaltet.
refused-chat-in-play = Der Chat öffnet nach dieser Runde wieder.
refused-chat-too-fast = Das ist viel auf einmal. Warte ein paar Sekunden und sende es dann noch mal.
refused-chat-blank = Schreib erst etwas.
refused-no-host = Dieser Raum hat keine Spielleitung. Er läuft von selbst.
