### This translation is model-made, and corrections are welcome.
###
### It says "du" to a player and "ihr" to the table, and avoids words that would give a player a
### gender: "wer …", a name, "Person" or, for a stored player, "Profil". Quotes are „ and “. Its words:
###
###   a game: Spiel; one play of it: Partie     round: Runde        night: Abend
###   room: Raum       host: Spielleitung       seat: Platz         big screen: großer Bildschirm
###   organizer: Orga  visitor: Besuch          guest: Gast         operator: Serververwaltung
###   rating: Wertung  ladder, rankings: Rangliste                  table: Tabelle
###   recap: Rückblick replay: Wiederholung     award: Preis        void: annullieren
###   grid: Gitter     square: Feld             mark: Hinweis (durchgestrichen)     magazine: Heft
###   paint: malen     pencil: Notiz            hint: Tipp          player aid: Spielhilfe
###   announce: (fertig) melden                 time trial: Zeitrennen
###   tile: Plättchen  board: Spielfeld         pile: Stapel        place: Stelle
###   match: Treffer (Kanten-, Eck-, Dreh-; natural: direkt)        wrong match: Fehlgriff
###   flip: aufdecken  turn: drehen             show: zeigen        sit out: aussetzen
###   "I see it!": „Ich seh’s!“                 call: Ruf           Challenge: Wette
###   Woops: Hoppla    snatch: schnappen        hold: halten        declare: ansagen
###   the daily: Tagesrätsel                    streak: Serie       ghost: Geist
###   dare: Duell      drill: Übung             practice: Proberunde        lesson: Einführung

language-name = Deutsch
language-switch = Sprache
site-name = Game Night
ordinal =
    { $form ->
       *[other] { $number }.
    }
date-in-utc = { $day }, { $time } UTC

list-comma = ,{ " " }
list-and = { " " }und{ " " }
list-or = { " " }oder{ " " }
