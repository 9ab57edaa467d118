## The way in

screen-scan = Scannen und spielen
screen-go-to = oder mit diesem Code auf { $address }
screen-latecomers = Gerade gekommen?
screen-join = { $address } <b>{ $code }</b>
screen-locked = Dieser Raum ist abgeschlossen.
screen-code-hidden = Fragt die Spielleitung nach dem Code.
screen-code-hidden-where = Gebt ihn dann auf { $address } ein
screen-only-local =
    Handys kommen noch nicht rein. Was hilft, steht auf dem Bildschirm der Spielleitung.

## The lobby

screen-then = Danach { $game }
screen-needs-more = Wer spielt noch mit?

## Between games

screen-next = Als Nächstes
screen-host-picks = { $name } wählt das nächste Spiel.
screen-runs-itself = Diese Partie startet von selbst.
screen-may-rematch = Wer mitspielt, entscheidet über die Revanche.
screen-all-over = Danke fürs Zuschauen!
screen-departure =
    { $how ->
        [removed] entfernt
        [abandoned] abgebrochen
       *[left] gegangen
    }

## The night's end

screen-drumroll = Und der Abend geht an …
screen-and-others = und noch { $n }
screen-points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
screen-final-standings = Danke fürs Mitspielen!
screen-recap-on-phones = Der Rückblick ist auf eurem Handy

## The menu

screen-full-screen =
    { $isOn ->
        [true] Vollbild beenden
       *[false] Vollbild
    }
screen-another-room = Anderen Raum zeigen

## For a host whose own browser is the big screen

screen-run-from-here = Von hier aus leiten, ohne mitzuspielen
screen-settings = Optionen
screen-spreadsheet = Tabelle
screen-own-page = Eigene Seite öffnen
screen-own-page-note =
    Dort findest du alle Optionen und siehst im Spiel, wer festhängt. Zeig sie nicht auf dem großen
    Bildschirm.
