rules-acuity-variations-link = Variantes
rules-acuity-helps-link = Les plus jeunes
rules-acuity-lead =
    On retourne une tuile. Son motif se cache sur le plateau, là où d’autres tuiles se touchent.
    Repérez-le avant les autres.

## Tiles and matches

rules-acuity-matches = Tuiles et correspondances
rules-acuity-tiles =
    Chaque tuile porte quatre symboles, choisis parmi un carré rouge, une étoile jaune, un losange
    vert et un rond bleu. Les 70 tuiles sont toutes différentes. Nous les mélangeons, en posons 36
    pour former un plateau de six sur six, et gardons les 34 autres en pioche, face cachée.
rules-acuity-place =
    Vous cherchez un <b>emplacement</b> : quatre symboles en carré, à cheval sur plusieurs tuiles.
    Il correspond s’il est identique à la tuile piochée, tenue dans n’importe quel sens.
rules-acuity-edge-picture =
    Une tuile, et les quatre mêmes symboles de part et d’autre du bord entre deux tuiles.
rules-acuity-edge =
    <b>Une correspondance de bord</b> prend deux symboles sur une tuile et deux sur sa voisine.
rules-acuity-mirror-picture =
    Une tuile, et un emplacement où les mêmes symboles se suivent dans l’autre sens.
rules-acuity-mirror =
    <b>Une image en miroir ne compte pas.</b> Ce sont les bons symboles, mais ils se suivent dans le
    mauvais sens.
rules-acuity-corner-picture =
    Une tuile, et ses quatre symboles, couchés sur le côté, là où se touchent les coins de quatre
    tuiles.
rules-acuity-corner =
    <b>Une correspondance de coin</b> réunit quatre tuiles, avec un symbole de chacune. Celle-ci est
    couchée sur le côté, ce qui est permis.
rules-acuity-turning-picture =
    Deux tuiles qui ne correspondent pas au départ. Une fois celle de droite pivotée dans le sens
    horaire, elles correspondent.
rules-acuity-turning =
    <b>Une correspondance par pivot</b> apparaît quand vous faites pivoter l’une de ses tuiles d’un
    quart de tour.
rules-acuity-natural =
    Une correspondance qui ne demande aucun pivot est dite <b>naturelle</b>. Pour une correspondance
    par pivot, vous avez droit à un seul quart de tour, à gauche ou à droite, d’une seule tuile de
    cet emplacement. À l’écran, touchez l’emplacement, puis le symbole voisin que vous voulez y
    amener, sur le plateau ou dans la loupe.
rules-acuity-stays-turned =
    Si votre correspondance est juste, la tuile que vous avez fait pivoter reste ainsi. Si elle est
    fausse, le plateau ne change pas. Une tuile ne pivote jamais autrement.

## The standard game

rules-acuity-standard = Le jeu classique
rules-acuity-players = À deux ou plus.
rules-acuity-flip =
    La personne la plus jeune retourne une tuile de la pioche, et tout le monde se met à chercher.
rules-acuity-call =
    Vous l’avez trouvée ? Touchez l’emplacement pour appeler, puis appuyez sur <b>Montrer</b>. Si
    c’est juste, vous gardez la tuile et retournez la suivante. Si vous aimez crier d’abord, appuyez
    sur <b>Je la vois !</b> avant de toucher.
rules-acuity-woops =
    Si c’est faux, c’est un <b>Oups</b>. Vous êtes sur la touche, et les autres continuent de
    chercher.
rules-acuity-challenge =
    Vous pensez qu’il n’y a aucune correspondance ? Appuyez sur <b>Défi</b> : les autres ont
    { $time } pour en trouver une. Si personne n’y arrive, la tuile est à vous, même si une
    correspondance leur a échappé. Si quelqu’un y arrive, cette personne gagne la tuile, plus une
    des vôtres si vous en avez. Un appel erroné reste un Oups.
rules-acuity-win =
    Quand la pioche est vide, comptez un point par tuile. Le plus grand total l’emporte. Si vous
    jouez plusieurs manches, additionnez-les.
rules-acuity-odds =
    Seules 3 tuiles sur 100 environ n’ont aucune correspondance. Lancer un Défi, c’est surtout
    parier que personne ne sera assez rapide.
rules-acuity-look-first =
    <b>Cherchez d’abord, appelez ensuite.</b> À partir de votre appel, vous avez { $show } pour
    appuyer sur Montrer. D’ici là, vous pouvez décaler votre choix d’un symbole et choisir un pivot.
    Si vous avez appelé avec le bouton, vous avez { $point } pour toucher l’emplacement. Dépasser un
    délai vaut un Oups. Le rythme tranquille vous laisse plus de temps.
rules-acuity-callers =
    <b>Plusieurs appels.</b> Le premier est jugé d’abord. Les autres personnes montrent leur
    emplacement en secret et attendent leur tour. Si quelqu’un a raison avant vous, votre appel ne
    vous coûte rien.
rules-acuity-challenges =
    <b>Défis.</b> Qui lance le Défi ne peut pas appeler. Vous ne pouvez pas lancer de Défi pendant
    l’appel de quelqu’un, ni pendant un autre Défi. Les appels n’arrêtent pas le chrono du Défi,
    mais un appel fait juste à temps est quand même jugé. Si toutes les autres personnes font un
    Oups pendant le Défi, il est gagné aussitôt.
rules-acuity-missed =
    <b>Qu’avons-nous raté ?</b> Quand la personne qui a lancé un Défi le gagne, le plateau montre
    toutes les correspondances qui existaient, ou indique qu’il n’y en avait aucune.
rules-acuity-sitting-out =
    <b>Sur la touche</b>, vous ne pouvez ni appeler ni lancer de Défi jusqu’à la tuile suivante.
    Vous revenez plus tôt si plus aucune personne connectée ne cherche, si quelqu’un lance un Défi
    auquel personne d’autre ne pourrait répondre, ou quand la tuile est retournée depuis deux
    minutes.
rules-acuity-flipping =
    <b>Retourner les tuiles.</b> À chaque manche, la personne désignée comme la plus jeune commence,
    ou à défaut l’hôte. Ensuite, qui gagne une tuile retourne la suivante. Au bout de { $time },
    elle se retourne toute seule.
rules-acuity-rounds =
    <b>Manches.</b> Un Défi perdu ne peut vous coûter qu’une tuile de la manche en cours. Pour une
    manche plus rapide, l’hôte peut réduire la pioche, ou terminer la manche plus tôt.
rules-acuity-late =
    <b>Trop tard ?</b> Un appel ou un Défi pour une tuile déjà partie est sans conséquence.
rules-acuity-alone =
    <b>Plus personne en face.</b> Si moins de deux personnes en jeu sont connectées, la partie
    attend jusqu’à une minute. Pendant ce temps, aucune tuile n’est retournée et personne ne peut
    lancer de Défi ni déclarer.
rules-acuity-coming =
    <b>Arrivées et départs.</b> Une fois la partie commencée, qui arrive ne peut que regarder. Si
    votre connexion tombe, votre place et vos tuiles vous attendent. En cas de départ définitif ou
    d’exclusion, vous ne comptez plus et finissez à la dernière place. Quand il ne reste qu’une
    personne en jeu, la partie est finie.

## Variations

rules-acuity-variations = Six variantes
rules-acuity-points =
    Jouez comme au jeu classique, mais marquez 2 points pour une correspondance naturelle, et 1 pour
    une correspondance par pivot.
rules-acuity-points-challenge =
    Un Défi gagné rapporte 1 point. Un Défi perdu vous coûte votre tuile de plus faible valeur, et
    ses points partent avec elle.

## The race

rules-acuity-race =
    La pioche est partagée à parts égales, et tout le monde cherche en même temps sur le même
    plateau. Pour gagner, trouvez toutes vos tuiles avant les autres.
rules-acuity-race-declare =
    Une tuile semble n’avoir aucune correspondance ? Vous pouvez la <b>garder</b>. Quand il ne vous
    reste que des tuiles gardées, libre à vous de <b>déclarer</b> votre victoire. Les autres ont
    { $time } pour trouver l’une d’elles, n’importe laquelle. Si personne n’y arrive, vous gagnez
    bel et bien. Sinon, la course continue sans vous.
rules-acuity-race-players =
    La course se joue de deux à huit. Les tuiles qui restent après un partage égal sont écartées.
rules-acuity-race-private =
    Personne ne voit vos tuiles avant votre déclaration. Personne n’a besoin d’appeler non plus : le
    jeu vérifie chaque correspondance dès qu’elle arrive.
rules-acuity-race-wrong =
    Une correspondance fausse vous met sur la touche pendant 10 secondes, sauf si quelqu’un d’autre
    l’a défaite en faisant pivoter une tuile dans la dernière seconde.
rules-acuity-race-hold =
    Vous pouvez garder jusqu’à un tiers des tuiles que vous avez reçues, en arrondissant au-dessus.
rules-acuity-race-one =
    Il n’y a qu’une déclaration à la fois. Tant qu’elle n’est pas tranchée, on ne peut jouer que les
    tuiles déclarées.
rules-acuity-race-out =
    Si votre déclaration échoue, vous quittez la course, à la dernière place. S’il ne reste qu’une
    personne en course, elle gagne. Le rang des autres dépend de leurs tuiles restantes : moins il
    en reste, mieux c’est.
rules-acuity-race-stuck =
    Si plus personne ne peut trouver de correspondance ni déclarer, la course s’arrête là, et qui a
    le moins de tuiles restantes gagne.
rules-acuity-race-idle =
    Elle se termine de la même façon si personne n’a trouvé de tuile depuis trois minutes, pour ne
    jamais attendre longtemps quelqu’un qui est parti. Une déclaration va toujours à son terme.

## The sprint

rules-acuity-sprint =
    Notre propre variante, en solo comme à cinquante. Tout le monde cherche la même tuile en même
    temps, et personne n’appelle : chaque personne montre sa correspondance en secret. Tout le monde
    peut répondre à chaque tuile.
rules-acuity-sprint-points =
    <b>La vitesse paie.</b> Une correspondance vaut 1 point, plus 1 par personne qui n’en a
    pas encore trouvé. À quatre, cela fait 4, 3, 2 et 1. Le plus haut total l’emporte.
rules-acuity-sprint-wrong =
    <b>Une erreur</b> vous met sur la touche pendant { $time }. Vous pouvez ensuite réessayer.
rules-acuity-sprint-end =
    <b>Une tuile prend fin</b> quand toutes les personnes connectées l’ont trouvée ou ont passé, ou
    au bout de { $time }. Tout le monde voit alors qui a trouvé quoi. Passer ne rapporte rien, et
    c’est définitif.
rules-acuity-sprint-board =
    <b>Chaque tuile a une correspondance</b>, et le plateau ne change jamais, même après un pivot.
    Vous jouez dix tuiles, sauf si l’hôte en décide autrement.
rules-acuity-sprint-host =
    <b>L’hôte</b> peut mettre fin à une tuile plus tôt, ou donner 15 secondes de plus à tout le
    monde.
rules-acuity-sprint-alone =
    <b>En solo</b>, votre résultat est votre temps total, et une tuile non trouvée compte pour tout
    le temps imparti. Pour un record, il faut dix tuiles, le plateau de 6×6, la durée habituelle et
    aucun coup de pouce.
rules-acuity-sprint-away =
    <b>On n’attend pas une personne déconnectée</b>, qui peut revenir à tout moment. Si tout le
    monde est déconnecté, la tuile suivante attend jusqu’à une minute.

## Solitaire

rules-acuity-solitaire =
    Vous contre le chrono : venez à bout de toute la pioche, et tentez de battre votre meilleur
    temps. Choisissez un plateau de 6×6, 5×5 ou 4×6. Vous pouvez mettre de côté une tuile difficile
    et y revenir, car chaque pivot change le plateau.
rules-acuity-solitaire-wrong =
    Chaque correspondance fausse ajoute 10 secondes à votre temps. Vous pouvez abandonner quand vous
    voulez.
rules-acuity-solitaire-stuck =
    Souvent, les dernières tuiles n’ont aucune correspondance, même en jouant très bien. Le jeu vous
    le dit alors, et considère la pioche comme terminée.
rules-acuity-solitaire-records =
    Chaque taille de plateau a ses meilleurs temps. Une partie où vous avez trouvé toutes les tuiles
    sans exception reçoit une mention spéciale. Un abandon ou une pioche réduite n’établit aucun
    record.

## The cooperative game

rules-acuity-cooperative =
    Jouez au Solitaire en équipe. Ensemble, vous avez cinq minutes pour venir à bout de la pioche.
rules-acuity-cooperative-wrong =
    Tout le monde peut trouver la tuile ou la mettre de côté. Une correspondance fausse n’ajoute pas
    de temps, mais vous met sur la touche pendant 10 secondes.
rules-acuity-cooperative-host =
    Abandonner pour l’équipe est réservé à l’hôte, mais les cinq minutes s’écoulent quoi que fasse
    l’hôte. Une partie avec un coup de pouce n’établit aucun record.

## Advanced Solitaire

rules-acuity-advanced =
    Commencez avec un tout petit plateau de deux sur deux. Chaque tuile que vous ne trouvez pas
    vient l’agrandir. Essayez de finir avec le plus petit plateau possible.
rules-acuity-advanced-laying =
    Vous choisissez où va la nouvelle tuile et dans quel sens, pourvu qu’un de ses côtés touche une
    autre tuile.
rules-acuity-advanced-wrong =
    Si vous montrez une correspondance fausse, cette tuile rejoint elle aussi le plateau.
rules-acuity-advanced-gap =
    Un emplacement doit avoir ses quatre symboles : il ne peut donc pas déborder sur un vide.
rules-acuity-advanced-score =
    Votre score est le nombre de tuiles du plateau à la fin. Si vous abandonnez, chaque tuile non
    jouée compte comme posée. Plus il est bas, mieux c’est, et il ne peut être un record que si vous
    jouez toute la pioche.

## Help for younger players

rules-acuity-helps = Coups de pouce pour les plus jeunes
rules-acuity-helps-choice =
    Dans le salon, l’hôte désigne les plus jeunes, qui reçoivent le coup d’œil et plus de
    temps. L’hôte peut aussi combiner à son gré ces six coups de pouce pour chaque personne : les
    trois premiers pour les plus jeunes, les autres pour les plus grands. Les durées indiquées sont
    celles par défaut.
rules-acuity-early-title = Coup d’œil
rules-acuity-early =
    Les plus jeunes voient chaque tuile 5 secondes avant tout le monde. Même le public et le grand
    écran doivent attendre.
rules-acuity-count-title = Compter jusqu’à dix
rules-acuity-count =
    Les plus grands attendent 10 secondes avant de pouvoir appeler ou lancer un Défi, à partir du
    moment où la tuile est retournée, ou de la fin du coup d’œil.
rules-acuity-snatch-title = Chiper
rules-acuity-snatch =
    Quand une personne plus âgée trouve une correspondance, ce n’est pas encore gagné. La zone
    alentour s’éclaire, et les plus jeunes ont 8 secondes pour la trouver et prendre la tuile. Une
    erreur ne leur coûte rien, et on peut réessayer. Si personne n’y arrive, la tuile revient à la
    personne plus âgée.
rules-acuity-more-time-title = Plus de temps
rules-acuity-more-time =
    Après un appel, les plus jeunes ont trois fois plus de temps pour toucher l’emplacement et le
    montrer. Ce coup de pouce est de notre cru.
rules-acuity-rim-title = Pourtour interdit
rules-acuity-rim = L’anneau de symboles qui fait le tour du plateau est interdit aux plus grands.
rules-acuity-kind-title = Une seule sorte
rules-acuity-kind =
    Une personne plus âgée n’a droit qu’aux correspondances naturelles, ou bien qu’à celles par
    pivot. Un pivot ne compte pas à un emplacement qui correspond déjà sans lui.
rules-acuity-helps-refused =
    Si vous tentez ce qu’un coup de pouce interdit, le jeu vous dit simplement pourquoi. Ce n’est
    pas un Oups : votre appel est annulé, et vous pouvez appeler de nouveau.
rules-acuity-helps-where =
    Les six coups de pouce valent dans le jeu classique et le jeu aux points. Les deux derniers
    valent aussi dans la course, le jeu coopératif et le sprint.
rules-acuity-helps-sprint =
    Le coup d’œil vaut aussi dans le sprint, où le chrono de la tuile démarre quand tout le monde la
    voit. Une tuile peut n’avoir aucune correspondance qui vous soit permise : il faut alors passer.
rules-acuity-helps-once =
    Votre appel n’est annulé qu’une fois par tuile. La deuxième fois, le jeu vous dit aussi
    pourquoi, mais votre appel tient : montrez une correspondance permise avant la fin de son délai.
rules-acuity-helps-challenge = Personne ne peut lancer de Défi pendant le coup d’œil.
rules-acuity-helps-snatch =
    Une personne plus jeune ne peut pas chiper si elle est sur la touche ou si elle a lancé le Défi.

## Fair calls

rules-acuity-fair = Appels équitables
rules-acuity-fair-timing =
    Un Wi-Fi lent ne doit pas vous coûter une tuile. Un appel, un Défi ou une réponse au sprint
    compte à partir du moment où vous avez appuyé, même s’il lui faut jusqu’à 0,3 seconde pour nous
    parvenir. L’hôte peut désactiver cette règle.
rules-acuity-fair-limit = Ralentir exprès votre connexion ne peut pas vous faire gagner davantage.
rules-acuity-fair-margin = Quand un appel est serré, l’écart s’affiche.

## Rated games

rules-acuity-unrated-help = Un coup de pouce pour les plus jeunes est utilisé.
rules-acuity-unrated-clock =
    Le délai pour toucher, pour montrer, pour répondre à un Défi ou à une déclaration, ou pour
    trouver une tuile au sprint est plus court que d’habitude.
rules-acuity-too-fast =
    Si une personne trouve cinq tuiles ou plus, et qu’il lui faut d’ordinaire moins d’une
    demi-seconde par tuile, nous supposons qu’un programme a cherché à sa place.
