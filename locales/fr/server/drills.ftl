drills-title = Exercices
drills-pitch =
    Une ou deux minutes sur un point précis, du plus facile au plus dur. Vos résultats restent privés.
drills-learn-first = Comment jouer
drills-all = Tous les exercices
drills-private = Personne d’autre ne voit vos exercices.
drills-practice = S’y exercer
drills-start = Lancer
drills-button-for = { $label } : { $drill }
drills-start-here = Commencez ici
drills-next-up = À faire ensuite
drills-mastered = Vous y avez fait un sans-faute
drills-guest-tries =
    { $n ->
        [one] { $n } exercice terminé
       *[other] { $n } exercices terminés
    }

## Each drill's name, and the one sentence that teaches it

drill-known-neighbor = De l’autre côté du repère
drills-idea-known-neighbor =
    Quand vous connaissez la case d’un côté d’un repère, il vous renseigne sur l’autre.
drill-lone-mark = Les repères qui disent tout
drills-idea-lone-mark =
    Certains repères s’obtiennent de si peu de façons qu’ils suffisent pour peindre.
drill-used-pairs = Les paires déjà placées
drills-idea-used-pairs =
    Chaque paire de chiffre et de couleur ne sert qu’une fois : écartez celles qui sont déjà peintes.
drill-narrowing = Resserrer les choix
drills-idea-narrowing =
    Même s’il reste plusieurs choix pour une case, un repère peut en écarter pour sa voisine.
drill-last-place = La seule case possible
drills-idea-last-place =
    Chaque paire doit aller quelque part : cherchez-en une qu’une seule case peut accueillir.
drill-counting = Compter
drills-idea-counting =
    Chaque chiffre et chaque couleur revient trois fois en 3×3, quatre en 4×4 : comptez où ils
    peuvent encore aller.
drill-shared-pairs = Les paires partagées
drills-idea-shared-pairs =
    Quand il ne reste à deux cases que les deux mêmes paires, aucune autre case ne peut les avoir.
drill-shared-places = Les cases réservées
drills-idea-shared-places =
    Quand deux paires ne peuvent aller que dans les deux mêmes cases, rien d’autre ne peut y aller.
drill-what-if = Et si ?
drills-idea-what-if =
    Quand rien d’autre ne marche, faites une supposition : si elle mène à une impasse, écartez-la.
drill-edge = Correspondances de bord
drills-idea-edge =
    Une correspondance de bord est à cheval sur deux tuiles : cherchez une moitié de la vôtre, puis
    regardez en face.
drill-corner = Correspondances de coin
drills-idea-corner =
    Une correspondance de coin est là où quatre tuiles se touchent : vérifiez les couleurs, puis
    leur ordre.
drill-turn = Correspondances par pivot
drills-idea-turn =
    Une correspondance par pivot y est presque : un quart de tour d’une tuile amène ce qui manque.

## A try

drills-begin =
    { $n ->
        [one] C’est parti pour { $n } question
       *[other] C’est parti pour { $n } questions
    }
drills-so-far = Réponses : { $done } sur { $asked }. Bonnes réponses : { $right }.
drills-right = Juste, en { $seconds } s !
drills-give-up = Montrez-moi
drills-given-up = Voici comment faire.
drills-wrong = Pas tout à fait.
drills-next-question = Question suivante
drills-see-result = Voir votre résultat

## A question about a grid

drills-which-number = Quel chiffre va dans la case entourée ?
drills-which-color = Quelle couleur va dans la case entourée ?
drills-grid-picture =
    Une grille en partie peinte, où la case ligne { $row }, colonne { $column } est entourée.
drills-not-number = C’est un { $answer }, et vous avez choisi { $choice }.
drills-not-color = C’est du { $answer }, et vous avez choisi le { $choice }.

## A question about a tile

drills-find-edge = Touchez le bord où se cache cette tuile.
drills-find-corner = Touchez le coin où se cache cette tuile.
drills-find-turn = Touchez l’emplacement qui correspond après un pivot.
drills-match-is-outlined = Tenue dans ce sens, la tuile correspond à l’emplacement encadré.
drills-match-after-turn =
    { $direction ->
        [clockwise] Faites pivoter la tuile marquée dans le sens horaire : l’emplacement encadré correspond.
       *[counterclockwise] Faites pivoter la tuile marquée dans le sens antihoraire : l’emplacement encadré correspond.
    }
drills-before-turn = Avant
drills-after-turn = Après
drills-your-place = Votre choix est en pointillé.

## How it went

drills-score = { $right } sur { $asked } en { $time }
drills-first-try = C’était votre premier essai. Ferez-vous mieux ?
drills-first-try-perfect = Un sans-faute dès le premier essai !
drills-new-best =
    { $n ->
        [one] Votre meilleur résultat en { $n } essai !
       *[other] Votre meilleur résultat en { $n } essais !
    }
drills-best-stands = C’était votre essai nº { $n }. Votre meilleur résultat est de { $best }.
drills-tries-and-best =
    { $n ->
        [one] { $n } essai : { $best }
       *[other] { $n } essais. Le meilleur : { $best }
    }
drills-quicker =
    Vous accélérez : { $lately } s par réponse dernièrement, contre { $first } s au début.
drills-slower =
    Vous prenez plus de temps dernièrement : { $lately } s par réponse, contre { $first } s au début.
drills-no-clear-change = Vous mettez { $lately } s par réponse dernièrement, sans évolution nette.
drills-again = Recommencer
drills-following = Suivant : { $drill }

## Refusals

drills-unknown = Cet exercice n’existe pas.
drills-not-made = Cet exercice n’a pas pu être préparé. Veuillez réessayer.
drills-no-such-answer =
    Ce n’est pas une des réponses proposées. Revenez en arrière et choisissez de nouveau.
refused-rate-drills-a-player = Vous avez lancé trop d’exercices. Réessayez dans quelques minutes.
refused-rate-drills-an-address =
    Trop d’exercices ont été lancés depuis ce réseau. Réessayez dans quelques minutes.
