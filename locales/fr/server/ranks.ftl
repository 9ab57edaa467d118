rankings-provisional = Provisoire
rankings-nobody-ranked = Personne n’est encore au classement. La première place est à prendre.
rankings-how-question = Comment entrer au classement ?
rankings-how =
    Terminez { $games } parties classées, dont { $proving } contre des adversaires confirmés, et
    rencontrez-en { $opponents } différents. On compte comme adversaire confirmé après
    { $establishing } parties classées contre au moins { $people } personnes : à quatre, une soirée
    suffit. Les parties courtes comptent en proportion.
rankings-own-rank = { $rank } rang au classement

## What a provisional player lacks

rankings-lacks-games =
    { $n ->
        [one] Encore une partie complète pour entrer au classement.
       *[other] Encore { $n } parties complètes pour entrer au classement.
    }
rankings-lacks-any-games =
    { $n ->
        [one] Encore une partie pour entrer au classement.
       *[other] Encore { $n } parties pour entrer au classement.
    }
rankings-lacks-proof =
    { $n ->
        [one] Encore une partie complète contre un adversaire confirmé pour entrer au classement.
       *[other] Encore { $n } parties complètes contre des adversaires confirmés pour entrer au classement.
    }
rankings-lacks-opponents =
    { $n ->
        [one] Encore un adversaire confirmé pour entrer au classement.
       *[other] Encore { $n } adversaires confirmés pour entrer au classement.
    }
rankings-lacks-both =
    Encore { $games ->
        [one] une partie complète
       *[other] { $games } parties complètes
    } et { $opponents ->
        [one] un adversaire confirmé
       *[other] { $opponents } adversaires confirmés
    } pour entrer au classement.

## After a rated game

rank-change-lacking = { $points } · { $lack }
rank-change-first = { $points } · Vous entrez au classement, au { $rank } rang
rank-change-up =
    { $n ->
        [one] { $points }, une place de gagnée : { $rank } rang
       *[other] { $points }, { $n } places de gagnées : { $rank } rang
    }
rank-change-down =
    { $n ->
        [one] { $points }, une place de perdue : { $rank } rang
       *[other] { $points }, { $n } places de perdues : { $rank } rang
    }
rank-change-none = { $points }, toujours au { $rank } rang
