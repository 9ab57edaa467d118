### Who can see a night or a game, and why it may not count.

visibility-own-club =
    { $audience ->
        [public] Cette page fait partie de l’historique du club { $club }, et tout le monde peut la voir.
       *[other] Seuls les membres du club { $club } et les personnes qui étaient là peuvent voir cette page.
    }
visibility-some-club = Seuls les membres du club et les personnes qui étaient là peuvent voir cette page.
visibility-players = Seules les personnes qui étaient là peuvent voir cette page.
visibility-daily = C’était une épreuve du <a href="{ $address }">jeu du jour</a>. Jusqu’à la fin de sa journée, seules les personnes qui l’ont terminée peuvent voir cette page.
visibility-private = Privée
status-voided = Annulée
status-on-paper = Sur papier

status-voided-by =
    { $who ->
        [club]
            <b>Un organisateur a annulé cette partie.</b> Elle ne compte ni pour sa soirée ni dans les
            classements du club.
       *[operator] <b>L’administrateur du serveur a annulé cette partie.</b> Elle ne compte pas.
    }
status-all-voided = Toutes ses parties ont été annulées.
status-off-ladder =
    { $why ->
        [club] Les parties privées d’un club restent hors des classements de ce serveur.
        [players] Les parties d’une salle privée restent hors des classements de ce serveur.
        [daily] Le jeu du jour a son propre classement, et ne change aucune cote.
        [voided] Une partie annulée ne change aucune cote.
        [on-paper] Une partie sur papier ne compte que dans son club.
        [banned] L’administrateur du serveur a retiré cette personne des classements.
       *[other] Cette partie n’a pas compté pour les classements de ce serveur.
    }
status-against = contre { $names }

## Deleting an account that is in clubs

delete-clubs-note = Vous quitterez aussi vos clubs. Leurs saisons passées resteront, sans votre nom.
delete-last-organizer =
    Personne d’autre que vous n’organise le club { $club }. { $name } prendra le relais après votre
    départ.
delete-last-member =
    Vous êtes le dernier membre du club { $club }. Après votre départ, plus personne ne pourra
    l’ouvrir.
delete-other-devices =
    { $n ->
        [one] Me retirer complètement de ce club
       *[other] Me retirer complètement de ces clubs
    }
delete-other-devices-note =
    { $n ->
        [one]
            Un club vous connaît aussi sur un autre appareil. Si vous ne vous en retirez pas, votre nom
            et votre place y resteront liés à cet appareil.
       *[other]
            { $n } clubs vous connaissent aussi sur un autre appareil. Si vous ne vous en retirez pas,
            votre nom et votre place y resteront liés à cet appareil.
    }
