tv-title = Pon el juego en esta pantalla
tv-ask-code = Escribe el código de la sala. Está en la pantalla del anfitrión.
tv-erase = Borrar
tv-show = Mostrar la sala
