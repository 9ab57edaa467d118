avatar-title = Color y emblema
avatar-color = Tu color
avatar-emblem = Tu emblema
avatar-shared = { $n } más
avatar-twin = { $name } eligió justo lo mismo.
avatar-helps = Ayudas para mí
avatar-done = Listo
avatar-no-seat = Ahora mismo no tienes asiento en esta sala.
avatar-not-saved = No se pudo enviar. Inténtalo de nuevo en un momento.

## The colors that are not also paints

color-teal = turquesa
color-pink = rosa
color-brown = marrón
color-lime = lima

## The emblems

emblem-cat = gato
emblem-rocket = cohete
emblem-heart = corazón
emblem-fish = pez
emblem-moon = luna
emblem-flower = flor
emblem-bolt = rayo
emblem-rabbit = conejo
emblem-boat = velero
emblem-sun = sol
emblem-mushroom = hongo
emblem-note = nota musical
emblem-leaf = hoja
