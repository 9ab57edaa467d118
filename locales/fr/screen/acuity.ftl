## How to play, in the lobby

acuity-demo-find = Trouvez le motif à la jonction des tuiles, dans n’importe quel sens.
acuity-demo-turn = Vous pouvez faire pivoter une tuile d’un quart de tour pour le former.
acuity-demo-call =
    Vous le voyez ? Touchez-le sur votre téléphone. Puis vite : { $show } s pour appuyer sur Montrer !
acuity-demo-challenge = Introuvable ? Lancez un Défi ! La tuile est à vous si personne ne trouve en { $n } s.
acuity-demo-two-points = Trouvez le motif à la jonction des tuiles, pour 2 points.
acuity-demo-one-point = Si vous faites pivoter une tuile pour le former, c’est 1 point.
acuity-demo-hand = Vos tuiles sont sur votre téléphone. Trouvez-les toutes avant les autres, à la jonction des tuiles.
acuity-demo-declare =
    Introuvable ? Gardez-la. Plus que des tuiles gardées ? Déclarez : aux autres d’en trouver une !
acuity-demo-aside = Introuvable ? Mettez-la de côté : le plateau va changer.
acuity-demo-together = Vous formez une équipe, avec cinq minutes pour vider la pioche.
acuity-demo-lay = Introuvable ? La tuile rejoint le plateau. Gardez-le petit !

## The spotlight's large line

acuity-tv-find = Trouvez-la !
acuity-tv-find-these =
    { $n ->
        [one] Trouvez-la !
       *[other] Trouvez-les !
    }
acuity-tv-last-tile = Dernière tuile !
acuity-tv-hold-on = Un instant…
acuity-tv-no-peeking = On ne regarde pas !
acuity-tv-sees-it = { $name } la voit !
acuity-tv-found = { $name } l’a trouvée !
acuity-tv-woops = Oups !
acuity-tv-challenges = { $name } lance un Défi !
acuity-tv-wins = { $name } la remporte !
acuity-tv-was-right = { $name } avait raison !
acuity-tv-matches = { $name } en a une !
acuity-tv-race-on = C’est la course !
acuity-tv-hurry = Vite !
acuity-tv-declares = { $name } déclare !
acuity-tv-wins-race = { $name } gagne !
acuity-tv-race-over = Fin de la course !
acuity-tv-lay-it = Où la poser ?
acuity-tv-grows = Le plateau grandit !

## The two smaller lines under it

acuity-tv-flips = { $name } retourne la tuile.
acuity-tv-prove-wrong = Introuvable, vraiment ? Trouvez-la à temps !
acuity-tv-woops-why =
    { $why ->
        [too-slow] { $name } a manqué de temps.
       *[no-match] { $name } a fait erreur.
    }
acuity-tv-woops-by = Oups, { $name } !
acuity-tv-out =
    { $n ->
        [one] { $names } reste sur la touche pour cette tuile.
       *[other] { $names } restent sur la touche pour cette tuile.
    }
acuity-tv-many-out =
    { $n ->
        [one] { $n } personne reste sur la touche pour cette tuile.
       *[other] { $n } personnes restent sur la touche pour cette tuile.
    }
acuity-tv-withdrawn = { $name } a tenté un coup interdit. Cherchez encore !
acuity-tv-younger-first = Les plus jeunes d’abord ! Les autres comptent.
acuity-tv-snatch = Les plus jeunes, chipez-la dans la zone claire !
acuity-tv-seen-in =
    { $worth ->
        [one] Repérée en { $seconds } s.
       *[other] Repérée en { $seconds } s, sans pivoter.
    }
acuity-tv-close =
    { $close ->
        [true] De justesse ! { $name } suivait à { $gap } s.
       *[false] De justesse ! { $name } suivait de près.
    }
acuity-tv-pays = { $name } perd son Défi et cède une tuile.
acuity-tv-missed =
    { $n ->
        [0] Elle était bien introuvable.
        [one] Elle y était pourtant !
       *[other] Elle y était pourtant { $n } fois !
    }
acuity-tv-sits-out-briefly = Retour dans 10 s.
acuity-tv-adds-time = Cela ajoute 10 s.
acuity-tv-must-lay = La tuile rejoint le plateau.
acuity-tv-hand-left =
    { $n ->
        [0] Et c’était la dernière !
        [one] Plus qu’une !
       *[other] Encore { $n }.
    }
acuity-tv-match-declared =
    { $n ->
        [one] Trouvez-la pour empêcher sa victoire !
       *[other] Trouvez-en une pour empêcher sa victoire !
    }
acuity-tv-unfound =
    { $n ->
        [one] Personne n’a trouvé cette tuile à temps.
       *[other] Personne n’en a trouvé une à temps.
    }
acuity-tv-beaten = { $name } l’avait déclarée, et quitte la course.
acuity-tv-race-idle = Si personne ne trouve, la course s’arrête.

## Labels

acuity-tv-declared = a déclaré
acuity-tv-tally =
    { $n ->
        [one] { $n } trouvée sur { $all }
       *[other] { $n } trouvées sur { $all }
    }
acuity-tv-aside = De côté, et encore à trouver

## The sprint

sprint-demo-show = Tout le monde joue ! Touchez le motif sur votre téléphone, puis Montrer, en { $n } s.
sprint-demo-score = Plus vous trouvez tôt, plus vous marquez. Une erreur vous fait attendre 3 s.
sprint-tv-all-play = Tout le monde joue chaque tuile. Faites vite !
sprint-tv-worth =
    { $n ->
        [one] Elle vaut maintenant { $n } point.
       *[other] Elle vaut maintenant { $n } points.
    }
sprint-tv-latest = { $name } aussi ! Et de { $n }.
sprint-tv-fastest = { $name } l’a vue d’abord !
sprint-tv-counts-as = Cela compte pour { $seconds } s.
