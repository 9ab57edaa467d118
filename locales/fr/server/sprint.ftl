## Starting one alone, from the home page

sprint-alone = Acuity Sprint
sprint-alone-pitch = Dix tuiles, qui ont toutes une correspondance. Trouvez-les au plus vite.
sprint-alone-play = Jouer<span class="unseen"> un Sprint</span>

## The recap

sprint-tile = Tuile { $n } sur { $count }.
sprint-outline-found = Le trait plein marque ce qui a été trouvé.
sprint-outline-missed = Les pointillés marquent une correspondance que personne n’a montrée.
sprint-matched-tiles = Tuiles trouvées : { $n } sur { $played }.
sprint-unmatched-cost = Une tuile non trouvée compte pour toute sa durée.
sprint-unplayed = La partie s’est arrêtée à { recap-tiles } de la fin.
sprint-see-where = Voir la tuile { $n } sur le plateau
sprint-found-by = Tuile { $tile } : trouvée par { $n } sur { $seats }
sprint-woops =
    { $n ->
        [1] Oups ! { $name } se trompe.
       *[other] Oups ! { $name } se trompe { $n } fois.
    }
sprint-passes = { $name } passe.
sprint-woopses-and-passes = Erreurs : { $wrong }. Personnes qui ont passé : { $passes }.
sprint-tile-ends =
    { $why ->
        [all-answered] Toutes les personnes présentes ont répondu.
        [time] Le temps est écoulé pour cette tuile.
        [host] L’hôte met fin à cette tuile.
       *[game-over] La partie s’arrête pendant cette tuile.
    }

## The replay

sprint-finds =
    { $n ->
        [one] { $name } trouve une correspondance, pour { $n } point.
       *[other] { $name } trouve une correspondance, pour { $n } points.
    }
sprint-took = en { $seconds } s
sprint-has-passed = a passé
