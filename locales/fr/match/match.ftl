match-looking = Recherche d’un adversaire…
match-if-nobody = Si personne ne vient, vous affronterez des robots ou des enregistrements de votre niveau.
match-found = Vous affrontez { $names }
match-rated = Cette partie compte pour votre cote.
match-against-bots = Personne d’autre n’est venu : vos rivaux sont des robots. Cette partie n’est pas classée.
match-against-ghosts =
    { $n ->
        [one] Personne d’autre n’est venu : vous affrontez l’enregistrement d’une vraie partie. Votre partie n’est pas classée.
       *[other] Personne d’autre n’est venu : vos rivaux sont des enregistrements de vraies parties. Votre partie n’est pas classée.
    }
match-still-there = Toujours là ? La partie continue sans vous dans { $clock } s.
match-here = Je suis là
match-out = Cette partie continue sans vous.
match-out-why = La partie a continué sans vous. Qui s’en va, ou reste trop longtemps sans jouer, finit à la dernière place.
match-rematch-missed = La revanche a commencé sans vous.
match-own-result = Voir votre résultat
match-deserted =
    { $n ->
        [one] { $name } n’est plus là : pas de revanche.
       *[other] Les autres ne sont plus là : pas de revanche.
    }
match-someone-looking = Quelqu’un cherche une partie. Quitter celle-ci pour l’affronter ?
match-switch = L’affronter
match-next = Adversaire suivant
match-leave-rated = Vous finirez à la dernière place, et cela comptera pour votre cote.
match-leave-unrated = Vous ne pourrez pas revenir dans cette partie, mais votre cote ne changera pas.
