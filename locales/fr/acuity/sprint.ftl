## While a tile is hunted

sprint-tile-of = Tuile { $n } sur { $all }
sprint-pass = Passer
sprint-is-passing = passe
sprint-you-passed = Vous avez passé cette tuile.
sprint-back-in = Vous pouvez réessayer.
sprint-you-found =
    { $n ->
        [one] Trouvée au { $place } rang : { $n } point !
       *[other] Trouvée au { $place } rang : { $n } points !
    }
sprint-still-looking =
    { $n ->
        [one] { $n } personne cherche encore.
       *[other] { $n } personnes cherchent encore.
    }

## Once it is over

sprint-finders = Qui l’a trouvée
sprint-seconds = { $seconds } s
sprint-found-in = Trouvée en { $seconds } s.
sprint-not-this-time = Pas cette fois.
sprint-tile-over = Cette tuile est jouée.
sprint-here-it-is = La voici !
sprint-how-many =
    { $n ->
        [0] Personne ne l’a trouvée.
        [one] { $n } personne l’a trouvée.
       *[other] { $n } personnes l’ont trouvée.
    }
sprint-fastest =
    { $you ->
        [true] Vous l’avez trouvée avant tout le monde.
       *[false] { $name } l’a trouvée avant tout le monde.
    }
sprint-just-ahead =
    { $close ->
        [true] { $name } vous devance de { $gap } s.
       *[false] { $name } vous devance d’un cheveu.
    }

## Alone

sprint-so-far = Vous en êtes à { $time }.
sprint-unfound-so-far = Cela compte pour { $seconds } s. { sprint-so-far }
sprint-done-in = Terminé en { $time } !
sprint-total-unfound =
    { $n ->
        [one] manquée
       *[other] manquées
    }
sprint-record-needs = Pour un record, jouez 10 tuiles de 30 secondes jusqu’au bout, sans coup de pouce.
