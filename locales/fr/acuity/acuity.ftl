## Every variation

acuity-ready = Ouvrez l’œil…
acuity-find = À trouver : { $symbols }
acuity-sending-match = Envoi de la réponse…
acuity-sending-call = Envoi de l’appel…
acuity-sending-challenge = Envoi du Défi…
acuity-sending-declare = Envoi de la déclaration…
acuity-sending-move = Envoi du coup…
acuity-giving-up = Abandon en cours…

## What a player is doing

acuity-is-seeing = la voit !
acuity-is-challenging = défie
acuity-is-out = sur la touche
acuity-is-flipping = retourne
acuity-is-declaring = déclare !
acuity-is-beaten = hors course
acuity-is-racing = encore { $n }

## The standard game

acuity-round = Manche { $round } sur { $rounds }
acuity-flip = Retourner
acuity-challenge = Défi
acuity-find-each = Cherchez chaque motif à la jonction des tuiles.
acuity-flips-first =
    { $you ->
        [true] Vous retournez la première tuile.
       *[false] { $name } retourne la première tuile.
    }
acuity-your-flip = À vous de retourner la tuile.
acuity-waiting = On attend le retour de quelqu’un.
acuity-who-first = Qui la verra d’abord ?
acuity-touch-it = Trouvez ce motif entre les tuiles, et touchez-le.
acuity-sees-it =
    { $you ->
        [true] Vous la voyez !
       *[false] { $name } la voit !
    }
acuity-in-line = { $name } a été plus rapide{ acuity-margin }. En cas d’erreur, à vous.
acuity-challenges =
    { $you ->
        [true] Vous lancez un Défi
       *[false] { $name } lance un Défi
    } : { $n ->
        [one] { $n } seconde.
       *[other] { $n } secondes.
    }
acuity-says-none =
    { $you ->
        [true] Vous la dites introuvable !
       *[false] { $name } la dit introuvable !
    }
acuity-seconds = { $clock }{"\u00A0"}s
acuity-too-slow =
    { $you ->
        [true] Oups ! Vous avez manqué de temps.
       *[false] Oups ! { $name } a manqué de temps.
    }
acuity-showed-none =
    { $you ->
        [true] Oups ! Vous avez fait erreur.
       *[false] Oups ! { $name } a fait erreur.
    }
acuity-sit-out = Oups ! Sur la touche pour cette tuile.
acuity-back-at-most = Retour dans { $clock } au plus.

## Helps for younger players

acuity-younger-first = Patience : les plus jeunes d’abord.
acuity-early-look = Les plus jeunes la voient d’abord.
acuity-count = Comptez jusqu’à dix avant d’appeler.
acuity-go = C’est parti !
acuity-forbidden = { $name } n’a pas droit à cette correspondance. Cherchez encore !
acuity-no-woops = Pas de pénalité. Cherchez encore !
acuity-call-stands = { $refusal } Vite, montrez-en une autre !
acuity-snatch = Chipez-la !
acuity-snatch-where = Chipez-la ! Elle est dans la zone claire.
acuity-snatch-others = Les plus jeunes peuvent la chiper.
acuity-snatch-missed = Pas là. Réessayez !
acuity-found =
    { $you ->
        [true] Vous l’avez trouvée.
       *[false] { $name } l’a trouvée.
    } Les plus jeunes vont-ils la chiper ?

## How a tile was won. No name follows "de", which would have to become "d’" before a vowel.

acuity-last-tile = La dernière tuile
acuity-prize =
    { $worth ->
        [one] la tuile
       *[other] { $worth } points
    }{ $timed ->
        [true] {" "}en { $seconds }{"\u00A0"}s
       *[false] {""}
    }
acuity-wins =
    { $you ->
        [true] Vous gagnez { acuity-prize }.
       *[false] { $name } gagne { acuity-prize }.
    }
acuity-wins-from =
    { $you ->
        [true] Vous gagnez { acuity-prize }, et { $loser } vous cède une tuile.
       *[false] { $name } gagne { acuity-prize }, et { $loser } lui cède une tuile.
    }
acuity-wins-from-you = { $name } gagne { acuity-prize }, et vous lui cédez une tuile.
acuity-wins-challenge =
    { $you ->
        [true] Vous gagnez le Défi.
       *[false] { $name } gagne le Défi.
    } { $missed ->
        [0] Elle était bien introuvable.
        [one] Il y avait une correspondance.
       *[other] Il y avait { $missed } correspondances.
    }

## Close calls

acuity-margin =
    { $close ->
        [true] {" "}de { $gap }{"\u00A0"}s
       *[false] {""}
    }
acuity-beat =
    { $you ->
        [true] Vous avez devancé
       *[false] { $name } a devancé
    } { $move ->
        [call] { $loser }
       *[challenge] { $loser } et son Défi
    }{ acuity-margin }.
acuity-beat-you =
    { $move ->
        [call] { $name } a devancé votre appel{ acuity-margin }.
       *[challenge] { $name } a devancé votre Défi{ acuity-margin }.
    }

## Variations with no calls

acuity-hand = Tuiles
acuity-tap-pattern = Touchez ce motif là où des tuiles se rejoignent.
acuity-matches =
    { $you ->
        [true] Vous trouvez une tuile.
       *[false] { $name } trouve une tuile.
    }
acuity-no-match = Oups ! Ça ne correspond pas.
acuity-back-in = Oups ! Retour dans { $clock }{"\u00A0"}s

## The race

acuity-hold = Garder
acuity-take-back = Libérer
acuity-declare = Déclarer
acuity-held = gardée
acuity-race-who = Qui videra sa main avant les autres ?
acuity-race-ends-in = Si rien ne bouge, fin dans
acuity-race-idle = La course se termine dans une minute, sauf si quelqu’un trouve une tuile.
acuity-declares =
    { $you ->
        [true] Vous gagnez, sauf si quelqu’un trouve à temps une tuile gardée.
       *[false] { $name } déclare ! Trouvez une tuile gardée.
    }
acuity-you-are-out = { $name } a trouvé une de vos tuiles déclarées : vous êtes hors course.
acuity-beaten =
    { $you ->
        [true] Vous avez déclaré, mais { $rival } a trouvé une de vos tuiles : dernière place.
       *[false] { $name } a déclaré, mais { $rival } a trouvé une de ses tuiles : dernière place.
    }
acuity-beaten-by-you =
    { $name } a déclaré, mais vous avez trouvé une de ses tuiles : dernière place.
acuity-beaten-rank = Déclaration perdue, donc dernière place.
acuity-race-end-all-matched =
    { $you ->
        [true] Vous avez vidé votre main avant les autres.
       *[false] { $name } a vidé sa main avant les autres.
    }
acuity-race-end-declared =
    { $you ->
        [true] Vous avez déclaré.
       *[false] { $name } a déclaré.
    } Personne n’a trouvé à temps une tuile déclarée.
acuity-race-end-last-standing = Il ne restait qu’une personne en course.
acuity-race-end-stuck =
    Plus personne ne pouvait trouver ni déclarer : la plus petite main l’emporte.
acuity-race-end-time = Aucune tuile trouvée en trois minutes : la plus petite main l’emporte.
acuity-race-end-host = L’hôte a mis fin à la partie.
acuity-race-end-everyone-left = Tout le monde est parti.

## Solitaire and the cooperative game

acuity-together = Ensemble
acuity-set-aside = De côté
acuity-aside-here = Les tuiles mises de côté attendent ici.
acuity-full-clear = Tout trouvé en { $time } !
acuity-all-matched = Il ne reste aucune tuile.
acuity-cleared = Réussi en { $time } !
acuity-stuck =
    { $n ->
        [one] La dernière tuile est introuvable : la partie est donc réussie.
       *[other] Les { $n } dernières tuiles sont introuvables : la partie est donc réussie.
    }
acuity-time-up = Temps écoulé
acuity-another-time = Une autre fois
acuity-added = Les erreurs ont ajouté { $time }.

## Advanced Solitaire

acuity-advanced = Avancé
acuity-pass = Je passe
acuity-joins = Introuvable ? Elle rejoint le plateau.
acuity-wrong-joins = Erreur : la tuile rejoint le plateau.
acuity-look-again = Chercher encore
acuity-tap-spot = Touchez un espace libre pour cette tuile.
acuity-spot = Tuile en ligne { $row }, colonne { $column }
acuity-turn = Pivoter
acuity-lay = Poser

## Records

acuity-give-up = Abandonner
acuity-give-up-ask = Abandonner ?
acuity-give-up-note = La partie se termine sans record.
acuity-total-matched =
    { $n ->
        [one] trouvée
       *[other] trouvées
    }
acuity-total-wrong =
    { $n ->
        [one] erreur
       *[other] erreurs
    }
acuity-total-time = temps
acuity-total-score = score
acuity-total-board = sur le plateau
acuity-record-needs = Pour un record, jouez toute la pioche jusqu’au bout, sans coup de pouce.
acuity-record-needs-two =
    Pour un record coopératif, au moins deux personnes doivent rester jusqu’au bout.
acuity-off-the-records = Cette partie ne compte pas pour les records publics du serveur.
acuity-new-best = Nouveau record !
acuity-your-best = Votre record : { $best }.
acuity-see-records = Voir les records
