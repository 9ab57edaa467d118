lobby-title = Salon

## The invitation

lobby-invitation = Invitation
lobby-code = Code de la salle : { $code }
lobby-link = Lien d’invitation
lobby-copy = Copier le lien
lobby-copied = Lien copié.
lobby-copy-yourself = Copiez le lien sélectionné.
lobby-qr = Code QR du lien d’invitation
lobby-qr-and-screen = Code QR et grand écran
lobby-open-screen = Ouvrir le grand écran, pour une télé
lobby-tv = Ou, sur la télé, ouvrez <b>{ $address }</b> et saisissez le code.
lobby-scan = Scannez, ou allez sur { $address }
lobby-locked = Cette salle est verrouillée.
lobby-local = Pour l’instant, ce lien ne marche que sur cet ordinateur.

## The seats

lobby-players =
    { $n ->
        [one] { $n } joueur
       *[other] { $n } joueurs
    }
lobby-seats = Places
lobby-door = Accès
lobby-add-bot = Ajouter un robot
lobby-add-bot-at = Ajouter un robot : { $level }
lobby-bot-level = { CAPITALIZED($level) }
lobby-tap-to-help = Touchez quelqu’un pour l’aider ou l’exclure.
lobby-tap-to-remove = Touchez quelqu’un pour l’exclure.

## The settings

lobby-settings = Réglages
lobby-clocks = Chronos
lobby-seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
lobby-countdown = Compte à rebours
lobby-close-calls = Cas serrés
lobby-close-calls-fair = Compenser la latence
lobby-close-calls-first = Par ordre d’arrivée
lobby-lesson = Première fois ? Apprenez en une minute
lobby-lesson-title = Leçon
lobby-lesson-back = Retour au salon
lobby-lesson-failed = Impossible de charger la leçon. Rechargez la page pour réessayer.

## Starting

lobby-rated = Cette partie sera classée.
lobby-start = Lancer la partie
lobby-starting = Préparation…
lobby-invite = Invitez quelqu’un
lobby-invite-or-bot = Invitez quelqu’un ou un robot
lobby-too-many =
    { $n ->
        [one] Ce jeu n’a qu’une place
       *[other] Ce jeu n’a que { $n } places
    }
lobby-no-bots = Ce jeu se joue sans robots
lobby-full = Toutes les places sont prises : vous regarderez cette partie.
lobby-waiting = { $name } va lancer la partie.
