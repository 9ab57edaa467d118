## "Younger player", in the host's dialog for a player and in that player's own

helps-younger = Jüngere Person
helps-tag-younger = jünger
helps-remembered = Gilt auch für die nächsten Partien. Eine Partie mit Hilfe wird nicht gewertet.
helps-singles = Hilfen einzeln wählen
helps-own-mark =
    Eine Spielleitung hat das eingeschaltet, daher bekommst du in jedem Raum etwas Hilfe. Du kannst
    es ausschalten.
helps-own-mark-in-club =
    Eine Spielleitung hat das eingeschaltet, daher bekommst du an den Abenden dieses Clubs etwas
    Hilfe. Du kannst es ausschalten.

## Acuity

helps-acuity-younger = Sieht jedes Plättchen zuerst und hat mehr Zeit zum Zeigen.
helps-sprint-younger = Sieht jedes Plättchen zuerst.
helps-no-effect = In dieser Variante ändert das nichts, aber du kannst die Älteren bremsen.
acuity-tag-more-time = mehr Zeit
acuity-help-more-time = <b>{ acuity-tag-more-time }</b>: dreimal so lange zum Antippen und Zeigen

## Speed Painting

speed-younger = Beginnt 30 Sekunden früher, mit ein paar fertigen Feldern.
speed-tag-starter-squares = Startfelder
speed-tag-head-start = Vorsprung
speed-help-starter-squares =
    <b>{ speed-tag-starter-squares }</b>: ein Viertel des Gitters ist schon gemalt
speed-help-head-start =
    <b>{ speed-tag-head-start }</b>: bekommt jedes Gitter 30 Sekunden vor den anderen
speed-tag-waits = wartet
paint-starter-locked = Dieses Feld ist vorgegeben und stimmt. Nimm ein anderes.
