device-title = Qui joue ?
device-switch = Changer
device-playing-now = Joue en ce moment
device-needs-password = Avec mot de passe
device-now-playing = Vous jouez maintenant sous le nom de { $name }.
device-someone-else = Choisir quelqu’un d’autre
device-unknown-player = Cette personne n’est plus sur cet appareil.
device-switched-away = Quelqu’un d’autre joue maintenant sur cet appareil.
device-page-of-another =
    Cet appareil est passé à { $name } depuis l’ouverture de cette page : rien n’a été modifié.

## Adding a player

device-sharing = Vous partagez cet appareil ? <a href="{ $address }">Ajoutez quelqu’un.</a>
device-add = Ajouter quelqu’un
device-add-now = Ajouter et jouer
device-add-note =
    Jusqu’à { $most } personnes, chacune avec ses parties. Vous avez déjà joué ?
    <a href="{ $address }">Utilisez un mot de passe ou un code de retour.</a>
device-name-taken = { $name } est déjà sur cet appareil.
device-full = Un appareil retient { $most } personnes au plus. Retirez-en une pour faire de la place.

## Being remembered

device-on-this-device = Sur cet appareil
device-guest-note =
    { $name } n’a pas de mot de passe : ici, tout le monde peut jouer sous ce nom. C’est vous, et vous
    avez un compte ? <a href="{ $address }">Connectez-vous pour y ajouter vos parties.</a>
device-remember = Se souvenir de moi ici
device-remember-note = Quiconque a cet appareil pourra jouer sous votre nom, sans mot de passe.
device-is-remembered = Quiconque a cet appareil peut passer à { $name }, sans mot de passe.
device-is-not-remembered = Pour revenir à { $name }, il faudra son mot de passe.
device-ask-password = Demander mon mot de passe

## Forgetting a player

device-forget-someone = Retirer quelqu’un
device-forget = Retirer { $name }
device-forget-ask = Retirer { $name } de cet appareil ?
device-forget-guest =
    { $name } n’a pas de mot de passe : seul ce code de retour lui rendra ses parties, ses cotes et
    ses magazines. Faites d’abord une capture d’écran.
device-forget-account =
    { $name } garde toutes ses parties, et pourra se reconnecter avec son mot de passe.
device-forget-drafts = Ses grilles non enregistrées dans l’éditeur seront effacées.
device-forget-with-code = J’ai le code, retirer
device-forget-now = Retirer
device-keep = Garder
