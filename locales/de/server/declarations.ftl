title-acrylogic = Acrylogic

## Why a game is not rated

unrated-too-few-people = Für eine Wertung braucht es mindestens zwei Personen. Bots zählen nicht.
unrated-too-few-here = Für eine Wertung braucht es mindestens zwei Anwesende. Bots zählen nicht.
unrated-ghosts = Ein Rennen gegen Aufzeichnungen zählt für keine Rangliste.
unrated-no-rivals = In dieser Partie gibt es niemanden zu schlagen.
unrated-short-clock = Ein Zeitlimit ist kürzer als üblich.
unrated-host-stepped-in =
    Die Spielleitung hat jemanden entfernt oder eine Runde beendet, in der noch jemand spielte.
unrated-everyone-left = Alle sind vor dem Ende gegangen.
unrated-inhuman-speed = Manche Zeiten waren so kurz, dass wir nicht dafür bürgen können.
unrated-called-off =
    Die Partie endete vor dem ersten Gitter oder Plättchen und hat daher kein Ergebnis.
unrated-known-magazine = Jemand könnte diese Gitter schon kennen.
unrated-per-grid-penalty = Wenn ein falsches Gitter nur 1 Punkt kostet, kann sich Raten lohnen.
unrated-help-on = Eine Hilfe für Jüngere ist eingeschaltet.

## Records

contest-on-board = { $variation } { $board }
contest-tiles = { $count } Plättchen

## On a player's page, above the average time that one takes

statistics-each-answer = Pro Antwort
statistics-each-square = Pro Feld
statistics-each-match = Pro Treffer

## In place of a name

name-anonymous = Anonym
name-deleted = Gelöschtes Profil
bot-name-easy = Kritzel-Bot
bot-name-medium = Skizzen-Bot
bot-name-hard = Maestro-Bot
