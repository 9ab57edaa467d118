coach-acuity-clean =
    { $n ->
        [one] Une correspondance trouvée, aucune manquée, et pas un Oups. Quel œil !
       *[other] { $n } correspondances trouvées, aucune manquée, et pas un Oups. Quel œil !
    }
coach-acuity-counts =
    { $found ->
        [0] Pas de correspondance trouvée cette fois
        [one] Vous avez trouvé une correspondance
       *[other] Vous avez trouvé { $found } correspondances
    }, et { $missed ->
        [0] aucune ne vous a échappé.
        [one] une vous a échappé.
       *[other] { $missed } vous ont échappé.
    }
coach-acuity-woopses =
    { $n ->
        [one] Vous avez fait un Oups.
       *[other] Vous avez fait { $n } Oups.
    }
coach-acuity-quiet = Je n’ai aucun raté à vous montrer. Une tuile prise par plus rapide que vous n’en est pas un.

## A tile to look at again

coach-tiles = Tuiles à revoir
coach-tile = Tuile { $n }
coach-let-go =
    { $how ->
        [passed] Vous avez passé.
        [time] Le temps s’est écoulé.
        [challenged] Vous avez lancé un Défi.
        [unanswered] Personne n’a relevé le Défi.
       *[set-aside] Vous l’avez mise de côté.
    }
coach-was-there =
    { $kind ->
        [edge] Il y avait une correspondance de bord.
        [corner] Il y avait une correspondance de coin.
       *[turn] Il y avait une correspondance par pivot.
    }
coach-was-none = Vous n’aviez aucune correspondance à montrer.
coach-found-after-all = Vous avez fini par trouver.
coach-outline =
    { $turned ->
        [true] Le trait plein marque la correspondance ; la tuile fléchée a déjà pivoté.
       *[false] Le trait plein marque la correspondance.
    }
coach-other-matches =
    { $n ->
        [one] Il y en avait une autre.
       *[other] Il y en avait { $n } autres.
    }
coach-outline-claim = Les pointillés marquent ce que vous avez montré.
coach-claim =
    { $flaw ->
        [mirror] Vous avez montré son image en miroir : les mêmes symboles, dans l’autre sens.
        [turn] C’était le bon emplacement, mais pas le bon pivot, ce qui donnait ceci.
        [order] Vous avez montré les quatre bons symboles, dans un autre ordre.
        [one-symbol] Vous avez montré ceci, juste à un symbole près.
       *[symbols] Vous avez montré ceci, qui a d’autres symboles.
    }
coach-unplaced =
    { $why ->
        [too-slow] Vous avez appelé, sans montrer à temps. Cherchez d’abord, appelez ensuite.
       *[no-match] Vous avez fait un Oups sur cette tuile.
    }
coach-place = Son symbole en haut à gauche est en ligne { $row }, colonne { $column }.
coach-place-turn =
    La tuile en ligne { $row }, colonne { $column } pivote { $direction ->
        [clockwise] dans le sens horaire.
       *[counterclockwise] dans le sens antihoraire.
    }

## Edges, corners and turns

coach-kinds = Bords, coins et pivots
coach-kind =
    { $kind ->
        [edge] Bords
        [corner] Coins
       *[turn] Pivots
    }
coach-slower =
    { $kind ->
        [edge] Les bords
        [corner] Les coins
       *[turn] Les pivots
    } vous prennent plus de temps : { $typical } s d’habitude, contre { $usual } s pour vos autres
    correspondances.
coach-misses =
    { $kind ->
        [edge] Les bords
        [corner] Les coins
       *[turn] Les pivots
    } vous échappent : vous avez manqué { $missed } des { $tiles } tuiles où c’était la
    correspondance la plus simple, contre { $elsewhere } sur les { $others } autres.
coach-passes-over =
    { $kind ->
        [edge] Vous semblez oublier les bords
       *[corner] Vous semblez oublier les coins
    } : il y en avait un pour { $tiles } des tuiles que vous avez trouvées, et vous n’en avez pris { $taken ->
        [0] aucun.
        [one] qu’un.
       *[other] que { $taken }.
    }
coach-too-early =
    Il est trop tôt pour dire si un type vous ralentit. Il me faut { $needed } tuiles trouvées ou
    manquées, et j’en ai { $n } pour l’instant.
coach-even = Aucun point faible ne se dégage. Je compare vos temps sur un type dès que vous en avez trouvé { $needed }.
coach-table = Vos correspondances, par type
coach-table-note =
    { $n ->
        [one] D’après une seule tuile.
       *[other] D’après vos { $n } dernières tuiles dans ce genre de partie.
    } Chaque temps est un temps habituel, et une tuile manquée compte pour sa correspondance la plus simple.
coach-kind-heading = Type
coach-found-heading = Trouvés
coach-time-heading = Temps
coach-missed-heading = Ratés
coach-seconds = { $seconds } s
