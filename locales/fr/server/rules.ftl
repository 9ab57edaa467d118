## The frame of the page

rules-title = Comment jouer à { $title }
rules-heading = Règles<span class="unseen"> du jeu { $title }</span>
rules-games = Jeux
rules-try-it = Apprenez en 30 secondes
rules-read = Lire les règles
rules-no-script =
    La leçon a besoin de JavaScript. Tout ce qu’elle enseigne figure dans les règles de cette page.
rules-contents = Sur cette page
rules-rated-link = Parties classées
rules-yellow-tag =
    Une étiquette jaune signale les règles maison : nos réponses à ce que le jeu imprimé laisse à
    l’appréciation de la table.

## A night of games

rules-night = Une soirée de jeux
rules-night-points =
    <b>Gagner la soirée.</b> Chaque partie contre des adversaires rapporte jusqu’à 100 points : plus
    vous en battez, plus vous en gagnez. Le plus grand total remporte la soirée.
rules-night-practice =
    <b>Pour essayer.</b> L’hôte peut commencer par une manche d’essai, où rien ne compte.
rules-night-absent =
    <b>Une partie manquée ?</b> Si vous l’avez manquée en entier, vous n’avez aucun résultat, ni bon
    ni mauvais. Personne n’en a si l’hôte l’arrête avant la première grille ou tuile.
rules-night-host =
    <b>L’hôte a disparu ?</b> Entre deux parties, vous pouvez demander à prendre la main, et vous
    l’obtenez si l’hôte ne répond pas dans les { $time }. Après une simple coupure de connexion,
    l’hôte reprend la salle à son retour.

## The end of the page

rules-rated = Quelles parties sont classées
rules-rated-lobby =
    Le salon vous dit si une partie sera classée, et sinon, pourquoi. Une partie non classée peut
    quand même vous faire gagner la soirée.
rules-fine-print = Dans le détail
rules-unrated = <b>Une partie n’est pas classée</b> dans chacun de ces cas :
rules-unrated-few = Moins de deux personnes jouent. Les robots ne comptent jamais.
rules-unrated-host =
    L’hôte exclut une personne connectée, ou termine une manche qu’elle joue encore.
rules-unrated-left =
    Tout le monde s’en va. Si l’hôte abandonne une partie, cela compte comme un simple départ, et
    lui vaut la dernière place.
rules-short =
    <b>Les parties courtes</b>, de moins de 3 grilles ou 10 tuiles, font moins bouger votre cote.
rules-rematches =
    <b>Les revanches.</b> Battre la même personne encore et encore en une journée compte de moins en
    moins.
rules-too-fast = <b>Trop rapide pour être vrai.</b>
rules-too-fast-cost =
    Une personne aussi rapide ne tire de la partie ni cote ni record, et les cotes des autres sont
    calculées sans elle.
rules-unexplained =
    <b>Des temps qui ne collent pas.</b> Votre appareil nous dit quand vous avez appuyé. S’il
    annonce à répétition des retards que votre connexion n’explique pas, cette partie ne compte pas
    non plus pour votre cote.
rules-publisher =
    { $title } est édité par d’autres, avec qui nous n’avons aucun lien. Les textes et les images de
    cette page sont les nôtres.
rules-ranked =
    Speed Painting a son <a href="{ $address }">classement</a>. Acuity en a un autre, pour le jeu
    classique, le jeu aux points, la course et le sprint. Rien d’autre n’est classé.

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
