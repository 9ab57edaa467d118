### Coming back to a club.

club-room-not-sent = L’envoi a échoué. Vérifiez votre connexion, puis réessayez.

## For a visitor

club-room-visiting = Vous êtes en visite chez <b>{ $club }</b>, et pouvez jouer tout de suite.
club-room-played-before = J’ai déjà joué ici
club-room-who = Qui êtes-vous ?
club-room-known-as = Le nom sous lequel le club vous connaît
club-room-who-note = Un organisateur le confirme, et votre historique au club se poursuit sur cet appareil.
club-room-tell = Prévenir les organisateurs
club-room-claimed = Nous avons dit aux organisateurs que vous êtes <b>{ $name }</b>. Vous pouvez jouer en attendant.
club-room-claim-again = Donner un autre nom
club-room-welcome-back = Bon retour parmi nous, <b>{ $name }</b> ! Votre historique au club se poursuit.
club-room-welcome = Bienvenue chez « { $club } », <b>{ $name }</b> ! Vous voilà membre.
club-room-page = La page du club

## For an organizer

club-room-visitors = Visiteurs
club-room-waiting =
    { $n ->
        [one] { $n } visiteur à accueillir
       *[other] { $n } visiteurs à accueillir
    }
club-room-no-visitors = Plus personne n’attend.
club-room-more-visitors =
    { $n ->
        [one] Une autre personne attend.
       *[other] { $n } autres personnes attendent.
    }
club-room-newcomer = <b>{ $name }</b> est en visite. Qui est-ce ?
club-room-says = <b>{ $name }</b> dit avoir déjà joué ici sous le nom de <b>{ $claim }</b>.
club-room-says-played = <b>{ $name }</b> dit avoir déjà joué ici.
club-room-member-in-private = Déjà membre…
club-room-member-in-private-note = Votre propre page s’ouvre, avec la liste des membres. Ne la projetez pas.
club-room-this-is = C’est { $name }
club-room-new-member = Nouveau membre
club-room-just-visiting = Simple visite
club-room-pick-member = Un des membres…
club-room-someone-else = Un autre membre…
club-room-already-here = { $name } est déjà là, sur un autre appareil.
club-room-is-organizer = { $name } organise le club : cette personne l’organiserait donc aussi.
