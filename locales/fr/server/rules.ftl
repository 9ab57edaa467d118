## The frame of the page

rules-title = Comment jouer à { $title }
rules-heading = Règles<span class="unseen"> du jeu { $title }</span>
rules-games = Jeux
rules-try-it = Apprenez en une minute
rules-read = Lire les règles
rules-no-script =
    La leçon a besoin de JavaScript. Tout ce qu’elle enseigne figure dans les règles de cette page.
rules-contents = Sur cette page
rules-rated-link = Parties classées
rules-yellow-tag =
    Une étiquette jaune signale les règles maison : nos réponses à ce que le jeu imprimé laisse à
    l’appréciation de la table.

## The end of the page

rules-rated = Quelles parties sont classées
rules-rated-lobby = Avant de commencer, le salon vous dit si la partie comptera, et sinon, pourquoi.
rules-unrated = <b>Une partie ne compte pas</b> dans chacun de ces cas :
rules-unrated-few = Moins de deux personnes jouent. Les robots ne comptent jamais.
rules-unrated-host =
    L’hôte exclut une personne connectée, ou termine une manche alors qu’une personne connectée joue
    encore.
rules-unrated-left =
    Tout le monde s’en va. Si l’hôte abandonne une partie, cela compte comme un simple départ, et
    lui vaut la dernière place.
rules-too-fast = <b>Trop rapide pour être vrai.</b>
rules-too-fast-cost =
    Cette partie ne donne ni cote ni record à cette personne, et les cotes des autres sont calculées
    sans elle.
rules-publisher =
    { $title } est édité par d’autres, avec qui nous n’avons aucun lien. Les textes et les images de
    cette page sont les nôtres.
rules-ranked =
    Speed Painting a son <a href="{ $address }">classement</a>. Acuity en a un autre, pour le jeu
    classique, le jeu aux points et la course. Rien d’autre n’est classé.

## Within the rules of any game

rules-house =
    { $n ->
        [one] Règle maison
       *[other] Règles maison
    }
rules-ties =
    <b>Les ex æquo</b> partagent leur rang : après deux personnes à la première place, la suivante
    est troisième.

rules-seconds =
    { $n ->
        [one] { $n }&nbsp;seconde
       *[other] { $n }&nbsp;secondes
    }
rules-minutes =
    { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
