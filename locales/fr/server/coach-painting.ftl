coach-painting-clean =
    { $solved ->
        [true] Grille résolue sans un seul faux pas. Beau travail !
       *[false] Tout ce que vous avez peint était juste. C’est un bon début.
    }
coach-painting-slip =
    { $solved ->
        [true] Grille résolue, et chaque maladresse aussitôt corrigée. Bravo !
       *[false] Pas de vraie erreur ici : chaque maladresse a été aussitôt corrigée.
    }
coach-painting-error =
    { $solved ->
        [true] Vous avez fait fausse route, puis résolu la grille quand même. Bien rattrapé !
       *[false] Un coup de pinceau mérite d’être revu.
    }

## A wrong stroke

coach-first-wrong = Votre première erreur
coach-first-error = Votre première vraie erreur
coach-first-slip = Votre premier faux pas : une simple maladresse
coach-painted = Dans { $square }, vous aviez un <b>{ $painted }</b> au lieu d’un <b>{ $answer }</b>.
coach-mark-alone = Cela contredisait le repère entouré ({ $mark }), quelle que soit la case d’en face.
coach-mark-and-neighbor = Cela contredisait le repère entouré ({ $mark }), car vous aviez un { $held } en face, dans { $square }.
coach-mark-later =
    Aucun repère n’était encore contredit. Mais il faut un { $held } dans { $square }, et le repère
    entouré ({ $mark }) l’interdit alors.
coach-pair-used = Aucun repère n’était contredit, mais vous aviez déjà cette paire dans { $square }, et chacune ne sert qu’une fois.
coach-no-sign =
    Aucun repère n’était contredit, et aucun de ceux qui bordent la case ne l’interdit. Cela ne se
    voit que plus loin, car chaque paire doit servir une seule fois.
coach-slip = Vous l’avez corrigée aussitôt.
coach-mended = Vous l’avez corrigée { $time } plus tard.
coach-never-mended = Cette case était encore fausse à la fin.

## The longest stall

coach-stall = Votre plus longue hésitation
coach-stalled =
    { $opening ->
        [true] Au début, vous avez passé <b>{ $time }</b> sans rien peindre de juste.
       *[false] À partir d’ici, vous avez passé <b>{ $time }</b> sans rien ajouter de juste.
    }
coach-wrong-left-out =
    { $n ->
        [one] Vous aviez une erreur dans une case : elle n’est pas dessinée ici.
       *[other] Vous aviez des erreurs dans { $n } cases : elles ne sont pas dessinées ici.
    }
coach-way-out = Il y avait moyen d’avancer.
coach-steps =
    { $n ->
        [one] Voir pourquoi, en une étape
       *[other] Voir pourquoi, en { $n } étapes
    }
coach-no-way-out = Rien d’étonnant : je ne vois pas non plus de moyen rapide d’avancer.

## Pace

coach-pace = Votre rythme
coach-pace-chart = Cases justes au fil du temps
coach-pace-you = Vous
coach-pace-alone = Vous l’avez résolue en { $time }, et vous aviez { $half } cases justes en { $first }.
coach-pace-alone-unsolved = Vous avez fini avec { coach-right-squares }.
coach-pace-both =
    { $order ->
        [ahead] Vous l’avez résolue en { $time }, { $gap } avant { $name }.
        [behind] Vous l’avez résolue en { $time }, { $gap } après { $name }.
       *[close] Vous l’avez résolue en { $time }, à moins d’une seconde d’écart avec { $name }.
    }
coach-right-squares =
    { $right ->
        [one] { $right } case juste sur { $squares }
       *[other] { $right } cases justes sur { $squares }
    }
coach-pace-ahead = Vous l’avez résolue en { $time }, quand { $name } avait { coach-right-squares }.
coach-pace-behind = { $name } l’a résolue en { $time }, quand vous aviez { coach-right-squares }.
coach-pace-neither = Vous avez fini avec { coach-right-squares }, et { $name } avec { $theirs }.
coach-pace-penalty = Votre temps comprend { $time } de pénalité pour annonce fausse.
