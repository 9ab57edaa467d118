night-picture-size =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }, { $players ->
        [one] { $players } personne
       *[other] { $players } personnes
    }
night-picture-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
night-picture-alt = L’image souvenir de la soirée
night-picture-save = Enregistrer l’image
night-picture-share = Partager l’image
night-its-games = Les parties
night-preview-title = Notre soirée jeux
night-preview-description = { $size }. Découvrez le résumé !
refused-rate-pictures-an-address =
    Trop d’images ont été demandées depuis cette adresse. Réessayez dans quelques minutes.
