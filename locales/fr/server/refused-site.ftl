## Addresses and requests

refused-not-found = Il n’y a rien à cette adresse.
refused-method = Cette méthode n’est pas permise à cette adresse.
refused-request =
    { $english ->
       *[other] Le serveur n’a pas pu traiter cette requête.
    }
refused-too-large = C’est trop volumineux. Même un magazine est limité à 1 Mo.
refused-bad-origin = Cette requête vient d’une page d’un autre site.
refused-host-rewritten =
    Cette requête vient de { $origin }, une adresse que ce serveur ne reconnaît pas comme la sienne. Si vous y étiez sur Game Night, un proxy réécrit l’en-tête Host : demandez à la personne qui gère le serveur de renseigner --public-url. Sinon, elle vient d’un autre site et n’a rien changé.
refused-not-public-url =
    Cette requête vient de { $origin }, mais l’adresse donnée à ce serveur est { $public }. Si vous étiez sur Game Night, allez à cette adresse, ou demandez à la personne qui gère le serveur de corriger --public-url. Sinon, elle vient d’un autre site et n’a rien changé.
refused-no-rankings = { $game } n’a pas de classement.
refused-unknown-player = Ce profil n’existe pas.
refused-metrics = Les métriques demandent leur jeton.

## Names and titles

refused-nameless = Saisissez un nom, pour que les autres vous reconnaissent.
refused-name-kept = Ce nom est réservé. Choisissez-en un autre.
refused-name-too-long = Ce nom est trop long. Limitez-le à { $most } caractères.
refused-name-hidden =
    Ce nom contient des caractères invisibles. Essayez de le taper plutôt que de le coller.
refused-name-blank = Saisissez un nom avec au moins une lettre, un chiffre ou un émoji.

## Accounts

refused-sign-in-first = Connectez-vous d’abord, ou envoyez un jeton valide.
refused-signed-out = Cet appareil vient d’être déconnecté. Reconnectez-vous pour continuer.
refused-password-length = Choisissez un mot de passe de { $least } à { $most } caractères.
refused-password-changed = Ce mot de passe vient d’être changé.
refused-name-taken = Quelqu’un se connecte déjà sous ce nom. Choisissez-en un autre.
refused-merge = L’un de ces profils n’existe plus, ou ils ne font déjà qu’un.

## Not just now

refused-server-error = Un problème est survenu de notre côté. Réessayez.
refused-no-database =
    Impossible d’enregistrer ou de charger pour le moment. Réessayez dans un instant.
refused-busy = Le serveur a beaucoup à faire. Réessayez dans une minute.
refused-stopping = Le serveur s’arrête, et cela n’a peut-être pas été fait. Vérifiez dans un instant.
refused-busy-making-grids = Le serveur est occupé à créer des grilles. Réessayez dans une minute.
refused-visitor-gone = Plus personne n’attend cette réponse.
refused-too-many-sockets = Trop de connexions sont ouvertes. Fermez quelques onglets.

## Limits. An address is that of a network, which a whole household may share.

refused-rate-guests-an-address =
    Trop de profils ont été créés depuis ce réseau. Réessayez dans quelques minutes.
refused-rate-rooms-a-player = Trop de salles ont été ouvertes. Réessayez dans quelques minutes.
refused-rate-rooms-an-address =
    Trop de salles ont été ouvertes depuis ce réseau. Réessayez dans quelques minutes.
refused-rate-wrong-codes-an-address =
    Trop de codes de salle erronés sont venus de ce réseau. Réessayez dans quelques minutes.
refused-rate-sign-ins-a-name =
    Il y a eu trop d’essais pour ce mot de passe. Réessayez dans quelques minutes.
refused-rate-sign-ins-an-address =
    Il y a eu trop d’essais de connexion depuis ce réseau. Réessayez dans quelques minutes.
refused-rate-account-changes-a-player =
    Ce compte a été modifié trop souvent. Réessayez dans quelques minutes.
refused-rate-magazines-a-player = Trop de magazines ont été créés. Réessayez dans quelques minutes.
refused-rate-magazines-an-address =
    Trop de magazines ont été créés depuis ce réseau. Réessayez dans quelques minutes.
refused-rate-grid-checks-an-address =
    Trop de grilles ont été vérifiées depuis ce réseau. Réessayez dans quelques minutes.
