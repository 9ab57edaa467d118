## Getting in

refused-unknown-room = Aucune salle n’a ce code. Vérifiez-le auprès de l’hôte.
refused-removed = L’hôte a retiré votre place dans cette salle.
refused-room-locked = Cette salle est verrouillée. Demandez à l’hôte de l’ouvrir.
refused-room-full =
    Cette salle est pleine, même pour regarder. Réessayez quand quelqu’un sera parti.
refused-room-broken =
    Nous n’avons pas pu retrouver cette salle. Toutes nos excuses : ouvrez-en une autre.
refused-room-unreachable = Cette salle ne répond pas pour le moment. Réessayez dans un instant.
refused-server-full = Toutes les salles sont occupées. Réessayez dans quelques minutes.
refused-only-watching = Envoyez un jeton valide pour faire plus que regarder.
refused-no-seat = Vous n’avez pas de place dans cette salle.

## Between games

refused-unknown-game = Ce jeu n’existe pas. Choisissez parmi { $names }.
refused-game-under-way = Une partie est en cours.
refused-night-too-long =
    { $most } parties, c’est le maximum pour une salle ! Ouvrez-en une autre pour continuer.
refused-night-over = Cette soirée est terminée. Ouvrez une autre salle pour continuer à jouer.
refused-no-bots = Les robots ne jouent pas à ce jeu.
refused-bots-seated = Les robots ne jouent pas à ce jeu. Retirez-les d’abord.
refused-too-few-players =
    { $least ->
        [one] Il faut au moins une personne pour ce jeu.
       *[other] Ce jeu se joue à { $least } ou plus, dont au moins une personne.
    }
refused-too-many-players =
    { $most ->
        [one] Ce jeu n’a qu’une place.
       *[other] Ce jeu n’a que { $most } places.
    }
refused-seats-taken = Toutes les places sont prises.
refused-start-canceled = Le lancement a été annulé.
refused-started-already = La partie a déjà commencé.

## Hosting

refused-not-host = Cette action est réservée à l’hôte.
refused-no-game = Aucune partie n’est en cours.
refused-no-rounds = Ce jeu n’a pas de manche à terminer.
refused-hand-over = Pour passer la main, choisissez une personne présente, et non un robot.
refused-remove-host = L’hôte peut partir, mais on ne peut pas retirer sa place.
refused-remove-former-host =
    Vous remplacez cette personne jusqu’à son retour : vous ne pouvez pas l’exclure.
refused-too-many-removed =
    On ne peut plus exclure personne de cette salle. Ouvrez-en une autre pour repartir à zéro.
refused-not-in-room = Cette personne n’est pas dans la salle.
refused-ask-later = Vous pourrez demander à devenir l’hôte après cette partie, ou si elle se bloque.
refused-already-asked = L’hôte vient de recevoir une demande. Réessayez dans trente secondes.

## During any game

refused-another-game = La salle est passée à une autre partie.
refused-game-over = La partie est terminée.
refused-not-started = La partie n’a pas encore été lancée.
refused-not-begun = La partie n’a pas encore commencé.
refused-paused = La partie est en pause.
refused-watching = Vous regardez cette partie sans y jouer.
refused-cheer = Une réaction par seconde, c’est bien assez.

## What a program sends on its socket. "id", "type" and "game_number" are the names of fields.

refused-binary-frame = Envoyez le JSON dans une trame de texte, et non une trame binaire.
refused-not-json = Ce n’est pas du JSON valide.
refused-not-an-object = Une commande est un objet JSON.
refused-no-id = Une commande doit avoir un « id » de 1 à { $most } caractères.
refused-nul-in-id = Un « id » ne peut pas contenir de caractère NUL.
refused-game-number = « game_number » doit être un nombre entier.
refused-no-type = Une commande doit avoir un « type ».
refused-unknown-command = Aucune commande ne s’appelle { $name }.
refused-too-fast = Les commandes arrivent trop vite. Ralentissez.
refused-flooding = Cette connexion a envoyé beaucoup trop de données, beaucoup trop vite.

## Sitting out, waiting to be let in, and chat

refused-seat-on-big-screen =
    Cet écran ne fait que regarder. Rejoignez la salle sur un téléphone pour jouer.
refused-too-many-spectators = Trop de personnes regardent déjà. Vous pouvez garder votre place ou quitter la salle.
refused-too-many-applicants = Trop de personnes attendent pour entrer. Réessayez dans une minute.
refused-not-waiting = Cette personne n’attend plus pour entrer.
refused-no-clock = Impossible d’ajouter du temps pour le moment.
refused-chat-off = L’hôte a désactivé la discussion.
refused-cheers-off = L’hôte a désactivé les réactions.
refused-muted = L’hôte a mis vos messages en sourdine.
refused-chat-in-play = La discussion reprend après cette manche.
refused-chat-too-fast = Cela fait beaucoup d’un coup. Attendez quelques secondes avant de renvoyer.
refused-chat-blank = Écrivez d’abord quelque chose.
refused-no-host = Cette salle n’a pas d’hôte : elle fonctionne toute seule.
