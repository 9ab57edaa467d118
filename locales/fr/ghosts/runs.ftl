runs-title = Côte à côte
runs-leg =
    { $leg ->
        [grid] Grille { $n }
       *[tile] Tuile { $n }
    }
runs-unfinished =
    { $leg ->
        [grid] Inachevée
       *[tile] Pas trouvée
    }
runs-errors =
    { $n ->
        [one] { $n } erreur
       *[other] { $n } erreurs
    }
runs-seconds = { $seconds } s
runs-fastest = Meilleur temps
runs-total = Total
runs-same-time = { $name } a fait le même temps que vous.
runs-ahead =
    { $n ->
        [one] Vous devancez le fantôme de { $gap }.
       *[other] Vous devancez le meilleur fantôme de { $gap }.
    }
runs-behind = { $name } vous devance de { $gap }.
