award-shared =
    { $n ->
        [one] Gleichauf mit einer weiteren Person.
       *[other] Gleichauf mit { $n } weiteren Personen.
    }

## In any game

award-from-behind = Aufholjagd
award-from-behind-detail = Hat eine Partie nach { $points } Punkten Rückstand gewonnen.

## Acrylogic

award-fastest-grid = Gegen die Uhr
award-fastest-grid-best = Schnellstes Gitter
award-fastest-grid-detail =
    { $minutes ->
        [0] Hat ein Gitter in { $seconds } s fehlerfrei gelöst.
       *[other]
            Hat ein Gitter in { $minutes } min{ $seconds ->
                [0] { "" }
               *[other] { "\u00A0" }{ $seconds } s
            } fehlerfrei gelöst.
    }
award-flawless-grids = Feiner Strich
award-flawless-grids-best = Am häufigsten fehlerfrei
award-flawless-grids-detail =
    { $n ->
        [one] Hat ein Gitter ohne einen einzigen Fehler gemeldet.
       *[other] Hat { $n } Gitter ohne einen einzigen Fehler gemeldet.
    }
award-close-announcement = Kopf an Kopf
award-close-announcement-detail =
    Hat ein Gitter nur { $seconds } s vor oder nach jemand anderem gemeldet.
award-flawless-run = Ruhige Hand
award-flawless-run-detail = Hat { $n } fehlerfreie Gitter in Folge gemeldet.
award-first-announcements = Nase vorn
award-first-announcements-detail =
    { $n ->
        [one] Hat ein Gitter vor allen anderen gemeldet.
       *[other] Hat in { $n } Runden vor allen anderen gemeldet.
    }
award-right-squares = Fleißiger Pinsel
award-right-squares-detail = Hatte in gemeldeten Gittern { $n } Felder richtig.
award-rounds-seen-through = Bis zum letzten Strich
award-rounds-seen-through-detail =
    { $n ->
        [one] Ist bei einem Gitter bis zum Ende der Runde drangeblieben.
       *[other] Ist bei { $n } Gittern bis zum Ende der Runde drangeblieben.
    }
award-solved-together = Gemeinsam im Atelier
award-solved-together-detail =
    { $n ->
        [one] Hat im Team ein Gitter gelöst.
       *[other] Hat im Team { $n } Gitter gelöst.
    }

## Acuity

award-quickest-call = Scharfes Auge
award-quickest-call-best = Schärfstes Auge
award-quickest-call-detail = Hat nach { $seconds } s gerufen und das Plättchen gewonnen.
award-first-finds = Blitzstart
award-first-finds-best = Allen voraus
award-first-finds-detail =
    { $n ->
        [one] Hat im Sprint ein Plättchen vor allen anderen gefunden.
       *[other] Hat im Sprint { $n } Plättchen vor allen anderen gefunden.
    }
award-quickest-find = Flinker Sprint
award-quickest-find-best = Schnellster Sprint
award-quickest-find-detail = Hat in { $seconds } s einen Treffer gefunden.
award-bluff = Pokerface
award-bluff-best = Kühnste Wette
award-bluff-detail =
    { $n ->
        [one] Hat eine Wette gewonnen, obwohl es einen Treffer gab.
       *[other] Hat eine Wette gewonnen, obwohl es { $n } Treffer gab.
    }
award-team-matches = Teamgeist
award-team-matches-best = Ass des Teams
award-team-matches-detail =
    { $n ->
        [one] Hat einen Treffer fürs Team gefunden.
       *[other] Hat { $n } Treffer fürs Team gefunden.
    }
award-matches = Spürnase
award-matches-best = Die meisten Treffer
award-matches-detail =
    { $n ->
        [one] Hat einen Treffer gefunden.
       *[other] Hat { $n } Treffer gefunden.
    }
award-turns = Den Dreh raus
award-turns-best = Ass im Drehen
award-turns-detail =
    { $n ->
        [one] Hat einen Drehtreffer gefunden.
       *[other] Hat { $n } Drehtreffer gefunden.
    }
award-corners = Um die Ecke gedacht
award-corners-best = Ass der Ecken
award-corners-detail =
    { $n ->
        [one] Hat einen Treffer zwischen vier Plättchen gefunden.
       *[other] Hat { $n } Treffer zwischen vier Plättchen gefunden.
    }
award-tile-run = Guter Lauf
award-tile-run-detail = Hat { $n } Plättchen in Folge gewonnen.
award-close-call = Fotofinish
award-close-call-detail = Hat nur { $seconds } s vor oder nach jemand anderem gerufen.
award-challenges = Kühler Kopf
award-challenges-detail =
    { $n ->
        [one] Hat ein Plättchen mit einer Wette gewonnen.
       *[other] Hat { $n } Plättchen mit Wetten gewonnen.
    }
award-no-woops = Ganz ohne Hoppla
award-no-woops-detail = Hat in einer Partie { $n } Treffer ohne Fehlgriff gefunden.

## From the night’s results

award-comeback = Im Aufwind
award-comeback-best = Bestes Comeback
award-comeback-detail =
    { $n ->
        [one] Hat im Lauf des Abends einen Platz gutgemacht.
       *[other] Hat im Lauf des Abends { $n } Plätze gutgemacht.
    }
award-streak = Siegesserie
award-streak-best = Längste Siegesserie
award-streak-detail = Hat { $n } Partien in Folge gewonnen.
award-improvement = Warmgespielt
award-improvement-best = Größte Steigerung
award-improvement-detail =
    Hat sich von der ersten bis zur letzten Partie gegen andere um { $points } Punkte gesteigert.
award-wins = Siegesluft
award-wins-best = Die meisten Siege
award-wins-detail =
    { $n ->
        [one] Hat eine Partie gewonnen.
       *[other] Hat { $n } Partien gewonnen.
    }
award-steadiness = Fels in der Brandung
award-steadiness-detail = Hat gegen andere nie weniger als { $points } Punkte pro Partie geholt.
award-podiums = Auf dem Podest
award-podiums-detail =
    { $n ->
        [one] Kam in einer Partie unter die ersten drei.
       *[other] Kam in { $n } Partien unter die ersten drei.
    }
award-rivals-beaten = Starke Partie
award-rivals-beaten-detail = Hat in einer Partie { $n } andere hinter sich gelassen.
award-team-games = Hand in Hand
award-team-games-detail =
    { $n ->
        [one] Hat eine Partie im Team gespielt.
       *[other] Hat { $n } Partien im Team gespielt.
    }
award-games = Gute Gesellschaft
award-games-detail =
    { $n ->
        [one] War bei einer Partie dabei.
       *[other] War bei { $n } Partien dabei.
    }
