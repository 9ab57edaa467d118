dare-title = Battez mon temps
dare-unknown = Ce duel n’existe pas, ou sa partie est privée. Si vous avez accès à cette partie, connectez-vous et rouvrez le lien.
dare-not-yours = Il faut avoir joué cette partie pour en faire un duel.
dare-voided = Une partie de ce duel a été annulée, et le duel avec elle.
dare-full = { $n } personnes ont déjà accepté ce duel, et c’est le maximum. Demandez-en un autre.

## What there is to beat

dare-legs =
    { $leg ->
        [tile]
            { $n ->
                [one] pour { $n } tuile
               *[other] pour { $n } tuiles
            }
       *[grid]
            { $n ->
                [one] pour { $n } grille
               *[other] pour { $n } grilles
            }
    }
dare-legs-right =
    { $leg ->
        [tile] Tuiles trouvées : { $n } sur { $of }
       *[grid] Grilles résolues : { $n } sur { $of }
    }
dare-too-fast = { $name } a joué plus vite qu’une personne ne le peut selon nous : ce temps est classé en dernier.

## For its sender

dare-who-is-it-from = Vos amis voudront savoir qui leur propose ce duel.
dare-make-link = Créer mon lien
dare-send-it = Envoyez ce lien à vos amis. Ils affrontent l’enregistrement de votre partie, quand ils veulent.
dare-send-it-daily = Envoyez ce lien à vos amis. Ils jouent la même partie, puis vous comparez vos temps.
dare-link = Lien de votre duel
dare-copy = Copier le lien
dare-share = Partager
dare-private = Cette partie est privée : le lien ne marche que pour les personnes qui y étaient.
dare-private-club = Cette partie est privée : le lien ne marche que pour les membres du club et les personnes qui y étaient.
dare-local-link = Ce lien ne marche que sur cet ordinateur. Ouvrez le site à l’adresse qu’utilisent vos amis, et copiez-le de là.
dare-invited-only = Sur ce serveur, seules les personnes invitées peuvent l’accepter.
dare-no-tries = Personne n’a encore essayé. La page d’accueil vous préviendra.
dare-verdict-to-sender =
    { $verdict ->
        [friend] { $name } a battu votre temps !
        [tie] { $name } a fait jeu égal avec vous.
        [walked-off] { $name } a accepté votre duel, sans finir.
       *[sender] { $name } a essayé, et votre temps tient bon.
    }

## For a friend

dare-preview-title = Battez mon temps à { $game }
dare-preview-description = Jouez la même partie, puis comparez vos temps. Pas besoin de compte.
dare-offer = { $name } vous propose un duel à { $game }
dare-terms =
    { $way ->
        [daily] C’est le jeu du jour : faites votre propre essai. Ensuite, { $name } et vous verrez les deux courses.
        [compare] Vous y avez déjà joué. Si vous comparez, { $name } et vous verrez les deux courses.
       *[race] Vous affrontez un enregistrement de sa partie, et { $name } verra votre résultat. Seul votre premier essai compte.
    }
dare-take-up =
    { $way ->
        [daily] Jouer au jeu du jour
        [compare] Comparer nos temps
       *[race] Accepter le duel
    }
dare-new-to = Vous découvrez { $game } ? <a href="{ $address }">Suivez d’abord la leçon</a>, puis revenez.
dare-go-on = Reprendre votre essai
dare-verdict-to-friend =
    { $verdict ->
        [friend] Vous avez battu { $name } !
        [tie] Vous faites jeu égal avec { $name }.
        [walked-off] Vous n’avez pas fini : { $name } l’emporte.
       *[sender] { $name } l’emporte cette fois.
    }
dare-first-try = { $game }. Seul votre premier essai compte.
dare-send-own = Proposer un duel à votre tour

## On the home page, and the list of one's dares

dare-see-runs = Comparer
dare-more-tries =
    { $n ->
        [one] Il y a { $n } autre essai à voir.
       *[other] Il y a { $n } autres essais à voir.
    }
dare-list-title = Vos duels
dare-list-empty = Après une partie de Speed Painting ou un sprint, envoyez « Battez mon temps » à vos amis.
dare-from-you = Vous l’avez proposé.
dare-from = { $name } l’a proposé.
