## Each variation in a sentence

acuity-pitch-standard =
    Une tuile à la fois : pour la gagner, appelez avant les autres et montrez-la.
acuity-pitch-points =
    Une tuile à la fois. Une correspondance vaut 2 points, ou 1 s’il faut faire pivoter une tuile.
acuity-pitch-race = Tout le monde reçoit une main : trouvez toutes vos tuiles avant les autres.
acuity-pitch-cooperative = Trouvez ensemble toute la pioche, en cinq minutes.
acuity-pitch-solitaire = Trouvez toute la pioche en solo, et battez votre meilleur temps.
acuity-pitch-advanced-solitaire =
    Chaque tuile que vous ne trouvez pas rejoint le plateau : gardez-le petit.

## How to play

acuity-how-find =
    Trouvez les quatre symboles de la tuile à la jonction de deux ou quatre tuiles. Tous les sens
    comptent, mais pas l’image en miroir.
acuity-how-turn =
    Vous pouvez d’abord faire pivoter d’un quart de tour une tuile de cet emplacement : touchez
    l’emplacement, puis le symbole voisin à y amener.
acuity-how-call =
    Touchez l’emplacement pour appeler, puis « Montrer ». Si vous aimez crier d’abord, appuyez sur
    « Je la vois ! » et touchez-le aussitôt. En cas d’erreur, vous restez sur la touche pour cette
    tuile.
acuity-how-challenge =
    Aucune correspondance, selon vous ? Lancez un Défi. La tuile est à vous, sauf si quelqu’un la
    trouve à temps : cette personne la gagne, et vous en prend une.
acuity-how-keys =
    Clavier : les flèches déplacent le curseur, { $turn } fait pivoter une tuile, Espace appelle
    puis montre, { $challenge } lance un Défi.
acuity-how-show =
    Touchez l’emplacement, puis « Montrer ». Clavier : les flèches déplacent, { $turn } fait
    pivoter, Espace montre, { $next } prend la tuile suivante, { $second } est le petit bouton.
acuity-how-race =
    Gardez une tuile si vous la croyez introuvable. Quand il ne reste que des tuiles gardées,
    déclarez : vous gagnez, sauf si quelqu’un en trouve une à temps.
acuity-how-cooperative =
    Tout le monde peut trouver une tuile ou la mettre de côté. Une erreur vous met sur la touche
    pendant 10 secondes.
acuity-how-solitaire =
    Mettez une tuile de côté pour y revenir quand le plateau aura changé. Une erreur ajoute
    10 secondes.
acuity-how-advanced =
    Sans correspondance, posez la tuile au bord du plateau, dans le sens de votre choix. Après une
    erreur, il faut aussi la poser.

## Settings

acuity-set-variation = Variante
acuity-set-usual-rules = Classique
acuity-set-board = Plateau
acuity-set-pile = Tuiles
acuity-set-whole-pile = Toute la pioche
acuity-set-rounds = Manches

## Settings that are clocks

acuity-mind-the-clock =
    <b>Gare au chrono :</b> touchez un emplacement, et il reste { $show } s pour « Montrer ». Après
    « Je la vois ! », touchez en { $point } s.
acuity-set-point = Pour toucher
acuity-set-show = Pour montrer
acuity-set-challenge = Pour répondre à un Défi
acuity-set-pause = Entre deux tuiles
acuity-set-early-look = Coup d’œil
acuity-set-count = Compter jusqu’à dix
acuity-set-snatch = Pour chiper

## Helps, as they are listed beside a player's name

acuity-youngest = plus jeune
acuity-tag-early-look = coup d’œil
acuity-tag-snatch = peut chiper
acuity-tag-count-to-ten = compte jusqu’à dix
acuity-tag-no-outside-edge = pourtour interdit
acuity-tag-natural-only = sans pivoter
acuity-tag-turning-only = en pivotant

## Helps, as the host gives them to one player

acuity-if-younger = Pour les plus jeunes
acuity-if-older = Pour les plus grands
acuity-make-youngest = <b>{ acuity-youngest }</b> : retourne la première tuile
acuity-help-early-look = <b>{ acuity-tag-early-look }</b> : voit chaque tuile avant les autres
acuity-help-snatch = <b>{ acuity-tag-snatch }</b> : prend la tuile trouvée par les plus grands
acuity-help-count-to-ten = <b>{ acuity-tag-count-to-ten }</b> : ne peut pas appeler tout de suite
acuity-help-no-outside-edge = <b>{ acuity-tag-no-outside-edge }</b> : n’a pas droit aux symboles qui font le tour du plateau
acuity-help-natural-only = <b>{ acuity-tag-natural-only }</b> : ne fait pivoter aucune tuile
acuity-help-turning-only = <b>{ acuity-tag-turning-only }</b> : doit faire pivoter une tuile
