### A player’s clubs, founding one, and where its two links lead.

## Your clubs

clubs-title = Clubs
clubs-yours = Vos clubs
clubs-between-nights = Le classement et les soirées du club
clubs-night-is-on = Une soirée est en cours.
clubs-pitch =
    Vous jouez chaque semaine avec les mêmes personnes ? Un club tient un classement de soirée en
    soirée, sacre un champion à chaque saison, et son adresse mène toujours à la salle du soir.
clubs-how-to-join =
    Pour rejoindre un club, demandez le lien d’invitation à l’un de ses organisateurs.

## Founding

clubs-found-one = Créer un club
clubs-name = Nom du club
clubs-name-example = Les Pinceaux du jeudi
clubs-public = Rendre ses parties publiques
clubs-public-note =
    Tout le monde pourra voir qui a joué et gagné, et les parties compteront au classement du
    serveur. Sinon, elles restent au sein du club. Ce choix est définitif.
clubs-found = Créer le club
club-found-on-night = Faire de ce groupe un club
clubs-group =
    { $n ->
        [one] Vous organiserez le club, et en serez le premier membre :
       *[other] Vous organiserez le club, et ces { $n } personnes en seront membres :
    }
clubs-first-night-public =
    Cette soirée devient la première du club. Ses résultats sont publics, et le restent.
clubs-first-night-private =
    Cette soirée devient la première du club. Seuls ses participants et les membres du club la
    verront.
refused-not-your-night = Seul l’hôte d’une soirée peut faire de son groupe un club.
refused-too-many-clubs =
    Vous faites déjà partie de { $most } clubs. Quittez-en un avant d’en créer un autre.
refused-rate-clubs-a-player = Trop de clubs ont été créés. Réessayez dans quelques minutes.
refused-rate-clubs-an-address =
    Trop de clubs ont été créés depuis ce réseau. Réessayez dans quelques minutes.

## The invitation

clubs-invited-private =
    On vous invite dans ce club. Les soirées qu’il lance sont invisibles de l’extérieur.
clubs-invited-public = On vous invite dans ce club. Ses parties et ses résultats sont publics.
clubs-join = Rejoindre le club
clubs-new-phone =
    Déjà membre sur un autre téléphone ? Rejoignez aussi le club ici : un organisateur pourra réunir
    votre historique.
refused-unknown-invitation =
    Cette invitation est mal recopiée, ou a été remplacée. Demandez le nouveau lien à un
    organisateur.
refused-rate-wrong-club-links-an-address =
    Trop de liens de club erronés ont été essayés depuis ce réseau. Réessayez dans quelques minutes.

## The lasting address

clubs-no-night = La soirée n’a pas commencé
clubs-keep-page-open =
    Gardez cette page ouverte : elle vous mènera à la salle dès qu’un membre lancera la soirée.
clubs-start-from-new-phone =
    Membre sur un nouveau téléphone ? Vous pourrez dire qui vous êtes une fois dans la salle.
clubs-played-before =
    Vous avez déjà joué ici ? Prenez place, puis dites qui vous êtes. Ou
    <a href="{ $address }">utilisez un code de retour ou un mot de passe</a>.
clubs-nobody-has-started =
    La soirée n’a pas commencé. Lancez-la, ou attendez ici que quelqu’un le fasse.
clubs-start-night = Lancer la soirée
clubs-see-page = Voir la page du club
clubs-scan = Scannez pour jouer ce soir
refused-unknown-club-address = Aucun club n’a cette adresse. Vérifiez qu’elle est bien recopiée.
