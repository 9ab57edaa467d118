### Managing a club’s people, links and seasons.

## Visitors who wait for an answer

manage-waiting =
    { $n ->
        [one] Qui est cette personne ?
       *[other] Qui sont ces { $n } personnes ?
    }
manage-claim = Dit être { $name }.
manage-would-organize = Sous le nom { $name }, cette personne organiserait le club.
manage-this-is = C’est { $name }
manage-new-member = Nouveau membre
manage-just-visiting = De passage
manage-other-member = Un membre sous un autre nom
manage-more-waiting =
    { $n ->
        [one] { $n } autre personne suivra.
       *[other] { $n } autres personnes suivront.
    }

## People

manage-members =
    { $n ->
        [one] { $n } membre
       *[other] { $n } membres
    }
manage-more-members =
    { $n ->
        [one] { $n } autre membre
       *[other] { $n } autres membres
    }
manage-visitors =
    { $n ->
        [one] { $n } personne de passage
       *[other] { $n } personnes de passage
    }
manage-former-members =
    { $n ->
        [one] { $n } ancien membre
       *[other] { $n } anciens membres
    }
manage-organizer = Organise
manage-person = Gérer<span class="unseen"> { $name }</span>
manage-back = Retour aux membres du club
manage-add-organizer = Ajouter aux organisateurs
manage-add-organizer-note =
    Les organisateurs admettent et retirent des membres, terminent les saisons et corrigent
    l’historique.
manage-step-down = Ne plus organiser le club
manage-step-them-down = Retirer des organisateurs
manage-step-down-note = Seul un autre organisateur pourra rendre ce rôle.
manage-only-organizer =
    Personne d’autre que vous n’organise ce club. Nommez quelqu’un : le club continuera si vous
    perdez cet appareil.
manage-admit = Admettre comme membre
manage-admit-again = Réadmettre
manage-admit-note =
    Cette personne verra tout l’historique du club, et ses parties figureront aux classements.
manage-repair = Renommer ou fusionner
manage-repair-note =
    Fusionnez quand une personne figure deux fois, après un changement de téléphone par exemple.
manage-remove = Retirer du club
manage-remove-note =
    Cette personne ne verra plus le club et quittera le classement de la saison. Vous pourrez la
    réadmettre. Pour qu’elle ne revienne pas sous un autre nom, remplacez aussi le lien
    d’invitation.
refused-club-full = Ce club est complet : il peut compter { $most } membres.
refused-last-organizer = Un club a besoin d’un organisateur. Nommez-en d’abord un autre.

## Links

manage-invitation = Inviter des membres
manage-invitation-note = Quiconque a ce lien peut devenir membre et voir l’historique du club.
manage-replace = Remplacer le lien
manage-replace-note =
    L’ancien lien cessera définitivement de fonctionner. Les membres restent membres.
manage-replace-now = Créer un nouveau lien
manage-address = L’entrée, à chaque soirée
manage-address-note =
    Cette adresse mène toujours à la salle du soir. Elle ne fait de personne un membre.
manage-print = L’imprimer pour l’afficher
manage-qr-code = Le code QR de l’adresse du club
manage-link-is-local =
    Pour l’instant, les liens du club ne fonctionnent que sur cet ordinateur. Chaque salle explique
    comment y faire entrer des téléphones.
manage-link-is-on-lan = Elle fonctionne sur ce réseau, tant que cet ordinateur y garde son adresse.

## Seasons

manage-all-count = Toutes les soirées comptent.
manage-best-count =
    { $n ->
        [one] La meilleure soirée de chaque membre compte.
       *[other] Les { $n } meilleures soirées de chaque membre comptent.
    }
manage-change-season = Modifier cette saison
manage-season-name = Nom de la saison
manage-best-nights = Nombre de soirées qui comptent
manage-best-nights-all = Toutes
manage-best-nights-note =
    Avec un nombre, seules les meilleures soirées de chaque membre comptent : on peut manquer une
    semaine.
manage-save-season = Enregistrer la saison
manage-end-season = Terminer la saison…
manage-end-ask = Terminer « { $season } » ?
manage-title-goes-to =
    { $n ->
        [one] Le titre revient à :
       *[other] Le titre est partagé entre :
    }
manage-no-champion = Personne ne figure encore à son classement : elle n’aura pas de champion.
manage-end-note =
    La saison suivante commence aussitôt, avec un classement vide. Les cotes et les records
    continuent. C’est définitif.
manage-next-season = La saison suivante
manage-end-now = Passer à la saison suivante
manage-keep-season = Pas encore
refused-season-over =
    Cette saison s’est terminée entre-temps. Enregistrer de nouveau modifiera la suivante.
refused-best-nights =
    Indiquez un nombre entier de soirées de 1 à { $most }, ou laissez le champ vide.
refused-too-many-seasons = Un club peut compter { $most } saisons, et celle-ci est la dernière.

## The club itself

manage-is-private = Ce club est privé : les soirées qu’il lance sont invisibles de l’extérieur.
manage-is-public = Les parties de ce club sont publiques, et comptent au classement du serveur.
manage-rename = Renommer le club
manage-save-name = Enregistrer le nom
manage-leave = Quitter le club
manage-leave-note =
    Vous ne verrez plus le club et quitterez le classement de la saison. Les saisons passées gardent
    vos résultats. Seul un organisateur pourra vous réadmettre.
manage-leave-last-note =
    Vous en êtes le dernier membre. Après votre départ, seule la personne qui gère ce serveur pourra
    lui redonner un organisateur.
manage-leave-now = Quitter maintenant
refused-no-such-club = Ce club n’existe pas.
refused-rate-club-changes-a-player =
    Cela fait beaucoup de changements dans vos clubs. Réessayez dans quelques minutes.
