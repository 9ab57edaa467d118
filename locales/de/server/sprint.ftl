## Starting one alone, from the home page

sprint-alone = Acuity-Sprint
sprint-alone-pitch = Zehn Plättchen, jedes hat einen Treffer. Wie schnell findest du sie?
sprint-alone-play = Spielen<span class="unseen">: Sprint</span>

## The recap

sprint-tile = Plättchen { $n } von { $count }.
sprint-outline-found = Durchgezogene Linien zeigen, was gefunden wurde.
sprint-outline-missed = Den gestrichelten Treffer hat niemand gezeigt.
sprint-matched-tiles = Gefundene Plättchen: { $n } von { $played }.
sprint-unmatched-cost = Ein nicht gefundenes Plättchen zählt mit seiner vollen Zeit.
sprint-unplayed = Die Partie endete { recap-tiles } vor Schluss.
sprint-see-where = Plättchen { $n } im Spielfeld ansehen
sprint-found-by = Plättchen { $tile }: { $n } von { $seats } mit Treffer
sprint-woops =
    { $n ->
        [1] Hoppla! { $name } liegt daneben.
       *[other] Hoppla! { $name } liegt { $n }-mal daneben.
    }
sprint-passes = { $name } passt.
sprint-woopses-and-passes = Fehlgriffe: { $wrong }. Gepasst: { $passes }.
sprint-tile-ends =
    { $why ->
        [all-answered] Alle Anwesenden haben geantwortet.
        [time] Die Zeit für dieses Plättchen ist um.
        [host] Die Spielleitung beendet dieses Plättchen.
       *[game-over] Die Partie endet bei diesem Plättchen.
    }

## The replay

sprint-finds =
    { $n ->
        [one] { $name } findet einen Treffer und bekommt { $n } Punkt.
       *[other] { $name } findet einen Treffer und bekommt { $n } Punkte.
    }
sprint-took = in { $seconds } s
sprint-has-passed = hat gepasst
