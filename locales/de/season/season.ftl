## The table moves

season-before =
    { $night ->
        [tonight] Die Saison vor heute Abend
       *[last] Die Saison vor dem letzten Abend
    }
season-points =
    { $night ->
        [tonight] Die Punkte von heute …
       *[last] Die Punkte des Abends …
    }
season-news =
    { $news ->
        [title] { $name } holt den Titel!
        [early-lead] { $name } führt die Saison an!
        [takes-lead] { $name } geht in Führung!
        [pulls-away] { $name } zieht davon!
        [closes-in] { $name } holt auf!
       *[stays] { $name } bleibt vorn!
    }
season-climb =
    { $n ->
        [one] { $name } macht einen Platz gut!
       *[other] { $name } macht { $n } Plätze gut!
    }
season-two-level = { $name } und { $other } führen gemeinsam!
season-many-level = { $n } teilen sich die Führung!
season-two-champions = { $name } und { $other } teilen sich den Titel!
season-many-champions = { $n } teilen sich den Titel!
season-club-page = Zur Clubseite

## For the host

season-show = Saison auf dem großen Bildschirm zeigen
season-show-note = Alle mit dem Raumcode sehen sie, aber nur heute Abend.
season-hide = Saison vor Gästen verbergen
season-shown-note =
    Nach den Preisen kommt die Saison. Alle mit dem Raumcode können sie heute Abend sehen.
night-found-club = Daraus einen Club machen
