## The lesson

learning-offer = ¿Tu primera vez?
learning-start = Aprender en 30 s
learning-skip = Ya sé jugar
learning-title = Lección
learning-back = Volver a la sala
learning-failed = No se cargó la lección. Recarga la página para intentarlo de nuevo.

## Who is ready

learning-all-ready = Ya todos saben jugar.
learning-tag =
    { $readiness ->
        [new] debuta
        [learning] aprende
       *[ready] ya sabe
    }
learning-busy =
    { $n ->
        [one] { $names } sigue aprendiendo.
       *[other] { $names } siguen aprendiendo.
    }
learning-new =
    { $n ->
        [one] { $names } no conoce este juego.
       *[other] { $names } no conocen este juego.
    }
learning-many-busy = { $n } personas siguen aprendiendo.
learning-many-new = { $n } personas no conocen este juego.

## A practice round

practice-badge = Práctica
practice-start = Practicar antes
practice-over = ¡Era de práctica!
practice-uncounted = No contó nada. Ahora va en serio.
practice-real = Empezar en serio
practice-lobby = Volver a la sala
practice-waiting = Ahora { $name } empezará la partida de verdad.
