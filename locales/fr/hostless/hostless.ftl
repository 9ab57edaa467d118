hostless-starts-in = Secondes avant le départ
hostless-starting = Votre partie se prépare…

## A rematch

hostless-rematch = Revanche
hostless-asked = C’est noté
hostless-wants-rematch =
    { $n ->
        [one] { $names } veut une revanche. Départ dans { $seconds } s.
       *[other] { $names } veulent une revanche. Départ dans { $seconds } s.
    }
hostless-waiting-for-others =
    { $n ->
        [0] Si personne n’accepte d’ici { $seconds } s, vous affronterez des robots ou des enregistrements.
       *[other] La revanche commence dans { $seconds } s, ou dès que tout le monde a dit oui.
    }

## Choosing a name

hostless-name-save = Enregistrer
hostless-name-not-saved = Votre nom n’a pas été enregistré. Vérifiez votre connexion, puis réessayez.
