night-picture-size =
    { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }, { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
night-picture-points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
night-picture-alt = Ein Erinnerungsbild mit allen, die an diesem Abend gespielt haben
night-picture-save = Bild speichern
night-picture-share = Bild teilen
night-its-games = Die Partien
night-preview-title = Unser Spieleabend
night-preview-description = { $size }. Schau, wie es lief!
refused-rate-pictures-an-address =
    Von dieser Adresse wurden zu viele Bilder angefragt. Versuch es in ein paar Minuten wieder.
