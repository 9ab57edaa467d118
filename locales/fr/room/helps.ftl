## "Younger player", in the host's dialog for a player and in that player's own

helps-younger = Parmi les plus jeunes
helps-tag-younger = jeune
helps-remembered =
    Ce choix vaut aussi pour ses prochaines parties. Avec un coup de pouce, une partie n’est pas
    classée.
helps-singles = Choisir les coups de pouce un à un
helps-own-mark =
    Un hôte a activé ceci pour vous donner un coup de pouce dans toutes les salles. Vous pouvez le
    désactiver.
helps-own-mark-in-club = Un hôte a activé cette option : vous avez de l’aide aux soirées de ce club. Vous pouvez la désactiver.

## Acuity

helps-acuity-younger = Voit chaque tuile avant les autres, et a plus de temps pour la montrer.
helps-sprint-younger = Voit chaque tuile avant les autres.
helps-no-effect = Sans effet dans cette variante, mais vous pouvez freiner les plus grands.
acuity-tag-more-time = plus de temps
acuity-help-more-time = <b>{ acuity-tag-more-time }</b> : trois fois plus long pour pointer et montrer

## Speed Painting

speed-younger = Commence 30 secondes plus tôt, avec quelques cases déjà peintes.
speed-tag-starter-squares = cases offertes
speed-tag-head-start = longueur d’avance
speed-help-starter-squares = <b>{ speed-tag-starter-squares }</b> : un quart de la grille est déjà peint
speed-help-head-start = <b>{ speed-tag-head-start }</b> : reçoit chaque grille 30 secondes avant les autres
speed-tag-waits = patiente
paint-starter-locked = Cette case était déjà peinte, et elle est juste. Essayez-en une autre.
