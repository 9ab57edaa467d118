### Corriger l’historique d’un club.

refused-undo-unknown = Cette ligne n’existe pas dans le journal du club.
refused-undo-kind = Depuis le journal, on ne peut revenir que sur une fusion, un nouveau nom, une partie annulée ou une partie sur papier.
refused-undo-one-account = Ces deux joueurs se sont connectés depuis au même compte : ils ne font plus qu’un, pour de bon.
refused-undo-last-organizer = Vous ne pourriez plus organiser depuis cet appareil, et le club n’a pas d’autre organisateur. Nommez d’abord quelqu’un d’autre.
refused-undo-deleted = Ce joueur a été supprimé, et ses noms avec lui.
refused-undo-renamed-since = Son nom a encore changé depuis. Défaites d’abord le changement le plus récent.
refused-paper-players = Donnez une place à chaque personne qui a joué : au moins 2, et au plus { $most }.
refused-paper-not-member = L’un de ces joueurs ne figure plus dans la liste du club. Vérifiez les places, puis renvoyez le résultat.
refused-paper-some-scores = Donnez une place et un score à chaque personne qui a joué, ou laissez tous les scores vides.
refused-paper-night = Impossible d’ajouter une partie à cette soirée. Choisissez-en une autre, ou indiquez la date.
refused-paper-future = Ce jour n’est pas encore arrivé.
refused-paper-day = Indiquez le jour de la partie, en l’an 2000 ou après.
refused-paper-place = Une place est un nombre entier de 1 à { $most }.
refused-paper-score = Un score est un nombre entier, à { $most } au plus au-dessus ou au-dessous de zéro.
refused-merge-unannounced = Quelqu’un deviendrait organisateur : rien n’a donc encore été fusionné. Relisez avant de confirmer.

## Annuler une partie

repair-games-title = Annuler une partie
repair-games-note = Une partie annulée sort des classements du club et de sa soirée, comme si elle n’avait jamais été jouée. Vous pouvez la rétablir à tout moment.
repair-games-public = Elle reste dans les classements publics du serveur.
repair-no-games = Le club n’a encore terminé aucune partie.
repair-on-paper = { $day }, sur papier
repair-voided = Annulée
repair-voided-by-operator = Annulée par l’administrateur du serveur
repair-void = Annuler cette partie
repair-restore = Rétablir cette partie

## Renommer et fusionner

repair-member-title = Renommer ou fusionner
repair-rename-title = Renommer
repair-rename-note = Son nom change dans ce club, et nulle part ailleurs.
repair-rename-label = Nom dans le club
repair-rename = Changer le nom
repair-same-title = En double ?
repair-same-note = Qui revient avec un nouveau téléphone apparaît sous un second nom. Fusionnez les deux, et son historique continue.
repair-same-removed = Cette personne ne fait plus partie du club. Réadmettez-la pour pouvoir faire une fusion.
repair-same-nobody = Personne d’autre n’est encore venu.
repair-same-label = { $name } est la même personne que
repair-same-choose = Choisissez quelqu’un
repair-same-members = Membres
repair-same-visitors = Visiteurs
repair-same-preview = Voir ce qui serait réuni
repair-preview-title = Est-ce bien la même personne ?
repair-side-role = { $role ->
    [organizer] Organisateur
    [member] Membre
   *[visitor] Visiteur
  }
repair-side-games = { $games ->
    [0] Aucune partie
    [one] 1 partie
   *[other] { $games } parties en { $nights ->
      [one] 1 soirée
     *[other] { $nights } soirées
    }
  }
repair-side-last = Dernière partie le { $day }
repair-preview-joins = Leurs parties, leurs points et leurs cotes dans ce club reviendront à <b>{ $name }</b>. Vous pourrez revenir en arrière.
repair-preview-swap = Garder plutôt { $name }
repair-preview-together = { $games ->
    [one] Les deux ont joué dans une même partie : ce sont peut-être deux personnes. Seule la meilleure place compterait.
   *[other] Les deux ont joué dans { $games } mêmes parties : ce sont peut-être deux personnes. Seule la meilleure place compterait.
  }
repair-preview-organizer = La personne qui joue sous le nom { $name } deviendra organisatrice : elle verra tout l’historique du club, pourra le modifier et exclure n’importe qui.
repair-preview-visitor = La personne qui joue sous le nom { $name } deviendra membre, et verra tout l’historique du club.
repair-merge = Fusionner
repair-merge-as-organizer = Fusionner, comme organisateur
repair-keep-apart = Ne pas fusionner
repair-merges-title = Fusions précédentes

## Une partie sur papier

paper-title = Saisir une partie sur papier
paper-game = Quel jeu ?
paper-when = Quand ?
paper-tonight = Ce soir
paper-today = Aujourd’hui
paper-earlier = Plus tôt
paper-day = Ou ce jour-là, comme une soirée à part
paper-who = Quel classement ?
paper-who-note =
    Mettez 1 pour la première place, et le même nombre en cas d’égalité. Ne mettez rien pour qui n’a
    pas joué. Les scores sont facultatifs. Seuls les membres figurent ici : admettez d’abord les
    personnes de passage.
paper-place = Place
paper-place-of = Place : { $name }
paper-score-of = Score : { $name }
paper-others = { $n ->
    [one] 1 autre membre
   *[other] { $n } autres membres
  }
paper-enter = Enregistrer le résultat
