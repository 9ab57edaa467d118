unrated-practice = Es solo práctica, así que no cuenta nada.
refused-no-practice = Este juego no tiene ronda de práctica.
