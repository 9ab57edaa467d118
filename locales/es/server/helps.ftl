refused-starter-square = Esa casilla venía pintada, y está bien.
refused-grid-held-back = Alguien más joven sale con ventaja. Tu cuadrícula ya viene.
replay-waits-for-grid = Esperando a que termine la ventaja.
replay-all-have-grid = Termina la ventaja, y todos tienen la cuadrícula.
recap-waited = empezó { $n }{"\u00A0"}s después
recap-starter-squares =
    { $n ->
        [one] { $n } casilla de regalo
       *[other] { $n } casillas de regalo
    }
refused-younger-unseated = Esa persona no tiene asiento en la próxima partida.
refused-younger-bot = Un bot no puede ser de los más jóvenes.
