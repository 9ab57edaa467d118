## Le classement bouge

season-before =
    { $night ->
        [tonight] La saison avant ce soir
       *[last] La saison avant la dernière soirée
    }
season-points =
    { $night ->
        [tonight] Les points de ce soir…
       *[last] Les points de cette soirée…
    }
season-news =
    { $news ->
        [title] { $name } remporte le titre !
        [early-lead] { $name } mène la saison !
        [takes-lead] { $name } prend la tête !
        [pulls-away] { $name } creuse l’écart !
        [closes-in] { $name } réduit l’écart !
       *[stays] { $name } reste en tête !
    }
season-climb =
    { $n ->
        [one] { $name } gagne une place !
       *[other] { $name } gagne { $n } places !
    }
season-two-level = { $name } et { $other } se partagent la tête !
season-many-level = { $n } joueurs se partagent la tête !
season-two-champions = { $name } et { $other } se partagent le titre !
season-many-champions = { $n } joueurs se partagent le titre !
season-club-page = La page du club

## Pour l’hôte

season-show = Afficher la saison sur le grand écran
season-show-note = Toute personne qui a le code de la salle la verra, ce soir seulement.
season-hide = Ne plus montrer la saison aux invités
season-shown-note = La saison vient après les prix. Toute personne qui a le code de la salle peut la voir ce soir.
night-found-club = Faire de ce groupe un club
