## Racing a finished game again

refused-no-recording =
    Solo se puede repetir la carrera en Speed Painting y en el sprint de Acuity, y solo si alguien
    jugó la partida aquí.
ghosts-race = Jugar contra los fantasmas
ghosts-in-game =
    Un fantasma es la grabación de cómo jugó alguien de verdad, en una partida anterior.

## The rules page

rules-ghosts = Fantasmas
rules-ghosts-what =
    <b>Compite contra una grabación.</b> Una partida terminada de Speed Painting o un sprint de
    Acuity se puede volver a jugar desde su página. Hasta { $most } de sus participantes vuelven
    como fantasmas, que avanzan, fallan y terminan tal como lo hicieron. Los bots no vuelven, y cada
    tiempo cuenta desde que esa persona vio la cuadrícula o la ficha.
rules-ghosts-pace =
    <b>A tu ritmo.</b> Puedes terminar aunque ya lo hayan hecho todos los fantasmas, y cuando acabas
    no esperas a ninguno. En una contrarreloj, el tiempo de un fantasma incluye sus penalizaciones.
rules-ghosts-unrated =
    <b>Solo por gusto.</b> La carrera es amistosa, no da récords y no cambia nada para las personas
    grabadas.
