lobby-title = Salon

## The invitation

lobby-invitation = Invitation
phones-help = Les téléphones n’arrivent pas à entrer ?
lobby-code = Code de la salle : { $code }
lobby-link = Lien d’invitation
lobby-copy = Copier le lien
lobby-copied = Lien copié.
lobby-copy-yourself = Copiez le lien sélectionné.
lobby-qr = Code QR du lien d’invitation
lobby-ways-in = Lien, code QR et grand écran
lobby-open-screen = Ouvrir le grand écran, pour une télé
lobby-tv = Ou, sur la télé, ouvrez <b>{ $address }</b> et saisissez le code.
lobby-local = Les téléphones ne peuvent pas encore entrer.

## The seats

lobby-players =
    { $n ->
        [one] { $n } joueur
       *[other] { $n } joueurs
    }
lobby-seats = Places
lobby-add-bot = Ajouter un robot
lobby-stronger-bot = Un robot plus fort
lobby-add-bot-at = Ajouter un robot : { $level }
lobby-bot-level = { CAPITALIZED($level) }
lobby-tap-to-help = Touchez quelqu’un pour l’aider, changer son nom ou l’exclure.
lobby-tap-to-remove = Touchez quelqu’un pour changer son nom ou l’exclure.

## The settings

lobby-next-game = La prochaine partie
lobby-game = Jeu
lobby-more = Plus de réglages
lobby-seconds =
    { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
lobby-countdown = Compte à rebours
lobby-close-calls = Pour départager
lobby-close-calls-fair = Compenser un Wi-Fi lent
lobby-close-calls-first = Par ordre d’arrivée

## Starting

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
