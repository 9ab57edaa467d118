tv-title = Das Spiel auf diesen Bildschirm holen
tv-ask-code = Gib den Raumcode ein. Er steht auf dem Bildschirm der Spielleitung.
tv-erase = Löschen
tv-show = Raum zeigen
