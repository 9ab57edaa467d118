## Signing in

sign-in-title = Connexion
sign-in-welcome = Bon retour parmi nous
sign-in-as-guest =
    Vous jouez sans compte, sous le nom de { $name }. Après la connexion, vous pourrez garder votre
    place et vos parties.
sign-in-with-password = Avec un mot de passe
sign-in-with-code = Avec un code de retour
sign-in-where-code =
    Sans mot de passe, vous en recevez un en fin de soirée. Il figure aussi sur la page de votre
    compte.
sign-in-code = Code de retour
sign-in-use-code = Retrouver mon historique
sign-in-lost-both =
    Vous avez perdu les deux ? Demandez un nouveau code de retour à la personne qui gère ce site.
sign-in-wrong-password = Ce nom et ce mot de passe ne vont pas ensemble.
sign-in-wrong-code = Ce code de retour est inconnu ici. Vérifiez chaque lettre.

## What this browser played as a guest, before signing in

sign-in-bring-title = Garder vos parties
sign-in-welcome-name = Bon retour, { $name }
sign-in-bring-ask = Garder vos parties ?
sign-in-guest-has =
    Avant votre connexion, ce navigateur jouait sans compte sous le nom de
    <strong>{ $name }</strong>, qui a :
sign-in-guest-seats =
    { $n ->
        [one] Une place dans une salle
       *[other] Une place dans { $n } salles
    }
sign-in-guest-games =
    { $n ->
        [one] { $n } partie terminée
       *[other] { $n } parties terminées
    }
sign-in-guest-rated-games =
    { $n ->
        [one] { $n } partie terminée, et une cote
       *[other] { $n } parties terminées, et une cote
    }
sign-in-guest-records =
    { $n ->
        [one] { $n } record
       *[other] { $n } records
    }
sign-in-guest-magazines =
    { $n ->
        [one] { $n } magazine
       *[other] { $n } magazines
    }
sign-in-bring-note = Si c’était vous, tout cela peut rejoindre votre compte. C’est définitif.
sign-in-bring = Tout ajouter à mon compte
sign-in-separate-ask = C’était quelqu’un d’autre ?
sign-in-separate-note =
    Alors { $name } garde tout, et reste sur cet appareil à côté de vous. Ce code de retour lui
    permet de tout retrouver ailleurs.
sign-in-separate = Ne rien ajouter

## The account

account-title = Votre compte
account-saved = C’est enregistré.
account-earlier-guest =
    Ce navigateur a aussi joué sans compte, sous le nom de { $name }.
    <a href="{ $address }">Choisissez quoi faire de cet historique.</a>
account-name = Nom
account-change-name = Changer de nom
account-name-hidden = Ce nom pourrait choquer : les inconnus vous voient sous le nom de { $name }.
account-change-avatar = Valider
account-bad-avatar = Choisissez une des couleurs et un des emblèmes proposés.
refused-rate-avatar-changes-a-player = Que de changements ! Réessayez dans une minute.
account-password = Mot de passe
account-current-password = Mot de passe actuel
account-new-password = Nouveau mot de passe
account-add-password-note =
    Ajoutez-en un pour garder votre nom et votre historique, et vous connecter sur tout appareil.
account-add-password = Ajouter un mot de passe
account-change-password-note = Le changer déconnecte vos autres appareils.
account-change-password = Changer de mot de passe
account-name-first = Choisissez d’abord votre nom : il vous servira à vous connecter.
account-code = Votre code de retour
account-code-note =
    Si ce navigateur vous oublie un jour, ce code vous rendra vos parties. Faites-en une capture
    d’écran, et gardez-la pour vous.

## Leaving

account-data = Vos données
account-download = Télécharger mes données
account-sign-out = Se déconnecter
account-sign-out-code =
    Vous n’avez pas de mot de passe : seul ce code de retour vous rendra vos parties, vos cotes et
    vos magazines. Faites d’abord une capture d’écran.
account-sign-out-drafts =
    Les grilles que vous n’avez pas enregistrées dans l’éditeur seront effacées de ce navigateur.
account-sign-out-with-code = J’ai mon code, me déconnecter
account-sign-out-now = Me déconnecter
account-delete = Supprimer mon compte
account-delete-note =
    Votre nom, vos cotes, vos records et vos magazines disparaîtront pour de bon. Les parties des
    autres resteront, avec « { $name } » à votre place, de même que ceux de vos magazines qui y ont
    servi.
account-delete-now = Supprimer pour de bon
