### The big screen, around and between games. It is read from the sofa, so each line is short.

## The way in

screen-scan = Scannez pour jouer
screen-go-to = ou saisissez ce code sur { $address }
screen-latecomers = Vous arrivez ?
screen-join = { $address } <b>{ $code }</b>
screen-locked = Cette salle est verrouillée.
screen-code-hidden = Demandez le code à l’hôte.
screen-code-hidden-where = Puis saisissez-le sur { $address }
screen-only-local =
    Les téléphones ne peuvent pas encore entrer. L’hôte a la solution sur son écran.

## The lobby

screen-then = Ensuite, { $game }
screen-needs-more = On attend du monde…

## Between games

screen-next = À suivre
screen-host-picks = { $name } choisit le prochain jeu.
screen-runs-itself = Cette partie commence toute seule.
screen-may-rematch = Aux joueurs de dire s’il y a une revanche.
screen-all-over = Merci d’avoir regardé !
screen-departure =
    { $how ->
        [removed] exclusion
        [abandoned] abandon
       *[left] départ
    }

## The night's end

screen-drumroll = Et la soirée revient à…
screen-and-others =
    { $n ->
        [one] et { $n } autre
       *[other] et { $n } autres
    }
screen-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
screen-final-standings = Merci d’avoir joué !
screen-recap-on-phones = Le résumé est sur votre téléphone

## The menu

screen-full-screen =
    { $isOn ->
        [true] Quitter le plein écran
       *[false] Plein écran
    }
screen-another-room = Afficher une autre salle

## For a host whose own browser is the big screen

screen-run-from-here = Animer depuis cet écran, sans jouer
screen-settings = Réglages
screen-spreadsheet = Tableur
screen-own-page = Ouvrir votre propre page
screen-own-page-note =
    Elle a tous les réglages, et montre qui bloque pendant une partie. Ne la projetez pas.
