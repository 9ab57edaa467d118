## The switches

host-lock = Verrouiller la salle : plus personne n’entre
host-list = Afficher cette salle sur l’accueil, pour tout le monde
host-list-private = Impossible quand les résultats sont privés.
host-players-only = Réserver les résultats aux joueurs de la salle
host-players-only-note = Les parties ne sont alors pas classées. Ce choix est définitif dès la première.
host-audience-fixed = On a déjà joué ici : ce choix ne peut plus changer.
host-approve = Me demander avant chaque arrivée
host-hide-code = Cacher le code de la salle aux autres
host-generated-names = Donner un nom inventé à tout le monde
host-chat = Autoriser la discussion
host-cheers = Autoriser les réactions
host-standing-in =
    Vous remplacez { $name }, qui garde ces réglages jusqu’à dix minutes d’absence.
host-spreadsheet = Télécharger le tableau de la soirée

## One player

host-rename = Renommer
host-real-name = Nom d’origine : { $name }.
host-new-name = Nouveau nom
host-rename-note = Il vaut dans cette salle et dans son historique. La personne en est avertie.
host-mute = En sourdine pour tout le monde : ni messages ni réactions
host-gone = Plus là
host-gone-note = Cette personne n’est plus dans la salle.
host-remove = Exclure
host-remove-ask = L’exclure de la salle ?
host-remove-yes = L’exclure
host-remove-note =
    { $rated ->
        [true] Cette personne ne pourra pas revenir, et la partie ne sera plus classée.
       *[false] Cette personne ne pourra pas revenir dans la salle.
    }
host-remove-bot = Le robot finira dernier de cette partie.
host-hand-over = Nommer hôte
host-hand-over-ask = Lui passer la main ?
host-hand-over-yes = Passer la main
host-hand-over-note = Cette personne aura les commandes de l’hôte à votre place.

## Those who wait to be let in

host-applicants-title = À la porte
host-no-applicants = Plus personne n’attend.
host-more-applicants = Et { $n } de plus.
host-admit = Accepter
host-admit-all =
    { $n ->
        [one] Faire entrer tout le monde
       *[other] Faire entrer les { $n }
    }
host-admit-listed = Faire entrer ces { $n } personnes
host-turn-away = Refuser
host-turn-away-ask = Refuser { $name } ?
host-turn-away-note =
    Cette personne ne pourra plus redemander. Si seul son nom vous gêne, acceptez-la et renommez-la.

## Who is stuck

host-stuck = { $n } en difficulté
host-nobody-stuck = Personne ne bloque
host-at-work = { $n } au travail · temps sans avancer
host-mistakes =
    { $n ->
        [one] { $n } erreur
       *[other] { $n } erreurs
    }
host-show-board = Le jeu
host-show-class = Qui bloque
