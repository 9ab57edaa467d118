### The operator's pages, and the invitations that an operator gives.

## Invitations to host

invited-title = Vous pouvez organiser des soirées
invited-note = Acceptez, et vous pourrez ouvrir des salles et fonder des clubs ici. Vos invités n’ont pas besoin d’invitation.
invited-accept = Accepter
refused-not-invited = Ici, seules les personnes invitées peuvent ouvrir une salle. Demandez une invitation à la personne qui gère ce serveur, ou rejoignez une salle avec son code.
refused-invitation-spent = Cette invitation a déjà servi, ou date de plus de { $days } jours. Demandez-en une nouvelle.

## Every page of the operator's

operator-title = Gestion du serveur
operator-rooms = Salles
operator-players = Joueurs
operator-games = Parties
operator-backups = Sauvegardes
operator-find = Chercher
operator-done = Terminé
operator-before = Précédents
operator-after = Suivants

## Live rooms

operator-no-rooms = Personne ne joue en ce moment.
operator-hostless-rooms =
    { $n ->
        [one] { $n } salle sans hôte est occupée : jeu du jour, « Jouer maintenant » ou course contre des fantômes.
       *[other] { $n } salles sans hôte sont occupées : jeu du jour, « Jouer maintenant » ou courses contre des fantômes.
    }
operator-present =
    { $n ->
        [0] Personne en ligne
       *[other] { $n } en ligne
    }
operator-playing = Partie en cours
operator-between-games = Entre deux parties
operator-private = Résultats privés
operator-watch = Regarder

## Players

operator-name-or-id = Nom ou identifiant
operator-nobody = Personne n’a ce nom ni cet identifiant.
operator-nobody-else = Personne d’autre n’a ce nom ni cet identifiant. Essayez-en un autre.
operator-since = Depuis le { $date }
operator-has-password = Avec mot de passe
operator-is-guest = Sans mot de passe
operator-is-operator = Gère le serveur
operator-is-banned = Hors classement
operator-public-page = Sa page
operator-their-games = Ses parties
operator-rename = Renommer partout
operator-ban-note = Une personne exclue peut encore jouer, mais quitte les classements et les records du serveur. Les autres sont classés comme si elle n’avait jamais joué. Vous pourrez revenir en arrière.
operator-unban-note = Cette personne est exclue des classements et des records du serveur.
operator-ban = Exclure des classements
operator-unban = Lever l’exclusion
operator-locked-out = Accès perdu ?
operator-return-code = Lui donner un code de retour
operator-return-code-note = Cela déconnecte tous ses appareils et supprime son mot de passe. Quiconque aura le code pourra se connecter à sa place.
operator-return-code-now = Déconnecter et créer un code
operator-code-for = Code de retour pour { $name }
operator-code-shown-once = Il se saisit sous « Se connecter ». Il ne s’affiche que cette fois-ci.
operator-not-yourself = Cela vous déconnecterait. Pour vous-même, passez par la ligne de commande.
operator-merge = Fusionner avec un autre joueur
operator-merge-title = Qui est la même personne que { $name } ?
operator-merge-here = Fusionner avec ce joueur
operator-merge-note = Ce joueur garde son nom et son mot de passe, et reçoit les parties, magazines et clubs de l’autre. L’autre est déconnecté pour de bon. C’est irréversible.
operator-merge-loses-rights = L’autre gère le serveur, et ce droit ne se transmet pas.
operator-merge-now = Fusionner pour de bon
operator-merged = Les deux ne font plus qu’un.
operator-clubs = Clubs
operator-organizes = Organise { $club }
operator-make-organizer = Lui confier l’organisation du club { $club }

## On a server for the invited

operator-invited-only = Ici, seules les personnes invitées peuvent ouvrir une salle.
operator-invite = Inviter quelqu’un
operator-invitation = Invitation à organiser
operator-invitation-note = Elle vaut pour une personne, pendant { $days } jours. Elle ne s’affiche que cette fois-ci.
operator-hosting = Ouverture de salles
operator-may-host = Cette personne peut ouvrir des salles et fonder des clubs.
operator-may-not-host = Cette personne peut seulement rejoindre une salle, et ouvrir les soirées de ses clubs.
operator-let-host = L’autoriser à ouvrir des salles
operator-stop-hosting = Retirer l’invitation

## Games

operator-number-or-link = Numéro ou lien d’une partie
operator-no-games = Aucune partie terminée ne correspond.
operator-void-note = Une partie annulée ne compte pour aucune cote, aucun record, aucune soirée ni aucun club. Vous pouvez la rétablir.
operator-is-voided = Annulée
operator-void = Annuler la partie
operator-restore = Rétablir

## Backups

operator-backup-now = Une copie à conserver
operator-backup-note = Un seul fichier avec tout ce que contient ce serveur, clubs privés et empreintes des mots de passe compris. Gardez-le en lieu sûr.
operator-download = Télécharger une sauvegarde
operator-daily = Sauvegardes quotidiennes
operator-daily-note =
    { $n ->
        [one] Le serveur en fait une chaque jour où il tourne, et garde la dernière dans ce dossier :
       *[other] Le serveur en fait une chaque jour où il tourne, et garde les { $n } dernières dans ce dossier :
    }
operator-latest-backup = La plus récente est { $file }.
operator-no-backup-yet = Il n’y en a pas encore.
operator-daily-off = Ce serveur n’en fait pas. Le manuel explique comment les activer.
operator-backup-failed = La sauvegarde a échoué. Le journal du serveur en donne la raison.
refused-rate-backups-a-player = Vous avez demandé beaucoup de sauvegardes. Réessayez dans quelques minutes.
