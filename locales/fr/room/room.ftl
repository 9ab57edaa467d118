## The frame

room-close = Fermer
room-clock = Chrono
room-players = Participants
room-everyone = Les { $n } joueurs
room-own-seat = Choisir votre couleur et votre emblème
room-picker-failed = Les couleurs ne se sont pas chargées. Rechargez la page pour réessayer.
room-unrated = Partie non classée. { $reason }
room-paused = En pause
room-paused-note = Le jeu est masqué et les chronos sont arrêtés.
room-resume = Reprendre
room-waiting-to-resume = { $name } va relancer la partie.
room-dealing = Création d’une nouvelle grille…
room-dealing-try = Tentative { $n }. Les plus difficiles demandent un peu de patience.
room-dealing-cancel = Annuler

## Beside a player's name, where there is room for about ten letters

room-tag-you = vous
room-tag-host = hôte
room-tag-away = hors ligne
room-tag-slow = signal faible
room-tag-left = n’est plus là
room-tag-removed = hors jeu
room-tag-muted = en sourdine
room-tag-late = joue la prochaine partie

## The names of the emoji buttons

room-cheer-applaud = Applaudir
room-cheer-laugh = Rire
room-cheer-gasp = S’étonner
room-cheer-fire = En feu
room-cheer-celebrate = Faire la fête

## Chat. The panel's own words are in chat/.

room-chat = Discussion
room-chat-unread =
    { $n ->
        [0] Discussion
        [one] Discussion, { $n } message non lu
       *[other] Discussion, { $n } messages non lus
    }
room-chat-heard = { $name } dit : { $text }
room-chat-failed = La discussion ne s’est pas chargée. Rechargez la page pour réessayer.

## The invitation

invitation-share = Partager
invitation-text = Venez jouer avec moi !
invitation-share-failed = Le partage n’a pas fonctionné ici. Copiez plutôt le lien.
invitation-hidden = L’hôte a masqué le code de la salle.
invitation-unhide = Voir le code masqué

## For screen readers

room-say-lobby = Retour au salon.
room-say-seated = { $name } prend place.
room-say-countdown = Préparez-vous.
room-say-paused = En pause.
room-say-resumed = La partie reprend.
room-say-night-over = La soirée est terminée.
room-say-one-minute = Plus qu’une minute.
room-say-ten-seconds = Plus que dix secondes.

## The connection

room-connection-lost =
    { $isScreen ->
        [true] Connexion perdue. Reconnexion…
       *[false] Connexion perdue. Reconnexion… Vos coups sont conservés.
    }
room-connection-unsaved =
    Impossible d’enregistrer pour l’instant. Vos coups sont conservés, et nous réessayons.
room-connection-blocked =
    Impossible de joindre la partie. Essayez un autre réseau, ou dites à la personne qui gère ce site
    que quelque chose bloque peut-être les WebSockets.
room-rejected = Oups !
room-rejected-back = Retour aux jeux

## The menu

menu-title = Menu
menu-sound-on = Activer le son
menu-sound-off = Couper le son
menu-home = Accueil
menu-how-to-play = Comment jouer
menu-all-rules = Toutes les règles
menu-who = Qui est là
menu-invite = Inviter quelqu’un
menu-played-before = Vous avez déjà joué ici ?
menu-sign-in = Se connecter
menu-leave = Quitter
menu-leave-room = Quitter la salle
menu-leave-room-ask = Quitter la salle ?
menu-leave-open = Vous pourrez revenir avec le code de la salle.
menu-leave-locked = La salle est verrouillée : vous ne pourrez pas revenir.
menu-leave-host = Quelqu’un d’autre deviendra l’hôte.
menu-quit = Quitter pour de bon
menu-quit-ask = Quitter pour de bon ?
menu-quit-last = Vous finirez à la dernière place, sans pouvoir revenir dans cette partie.
menu-quit-final = Vous ne pourrez pas revenir dans cette partie.
room-part-failed = Une partie de cette page n’a pas pu être chargée. Rechargez-la pour continuer.
