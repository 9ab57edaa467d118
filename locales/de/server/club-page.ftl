club-tabs = Dieser Club
club-tab-season = Saison
club-tab-nights = Abende
club-tab-people = Leute
club-tab-log = Logbuch

## Tonight

club-join-tonight = Heute mitspielen
club-way-back =
    Nächstes Mal kommen alle über <a href="{ $address }">die Adresse und den QR-Code des Clubs</a>
    herein.
club-visitors-wait =
    { $n ->
        [one] Jemand ist zu Besuch und wartet auf deine Antwort
       *[other] { $n } Personen sind zu Besuch und warten auf deine Antwort
    }

## Before the first night

club-welcome = Alles beginnt mit einem Abend
club-invite-people = Leute einladen
club-to-come = Was hier bald steht
club-to-come-table = Das Titelrennen
club-to-come-table-note = Jeder Abend bewegt die Saisontabelle.
club-to-come-awards = Preise und Rekorde
club-to-come-awards-note = Die besten Momente des Abends, für die ganze Woche.
club-to-come-rivals = Wer schlägt wen
club-to-come-rivals-note = Alte Streitfragen, endlich geklärt.
club-so-far = Bisher im Club: { $names }
club-all-nights = Alle Abende des Clubs
club-no-nights-note = Hier wird jeder Abend aufbewahrt, mit seinen Partien und Preisen.

## The lead story

club-after-nights =
    { $n ->
        [one] { $season }, nach einem Abend
       *[other] { $season }, nach { $n } Abenden
    }
club-story-title =
    { $n ->
        [one] { $names } holt den Titel
       *[other] { $names } teilen sich den Titel
    }
club-story-level = { $names } teilen sich die Führung
club-story-catches =
    { $n ->
        [one] { $names } holt { $rivals } ein
       *[other] { $names } holen { $rivals } ein
    }
club-story-early-lead = { $names } geht früh in Führung
club-story-takes-lead = { $names } überholt { $rivals } und führt
club-story-breaks-tie = { $names } führt jetzt allein
club-story-closes-in =
    { $n ->
        [one] { $names } rückt an { $rivals } heran
       *[other] { $names } rücken an { $rivals } heran
    }
club-story-pulls-away = { $names } zieht davon
club-story-stays = { $names } bleibt vorn
club-deck-level =
    { $points ->
        [one] Sie haben je { $points } Punkt.
       *[other] Sie haben je { $points } Punkte.
    }
club-deck-gap =
    { $gap ->
        [0] { $name } hat nicht mal einen Punkt mehr als { $rivals }.
        [one] { $name } hat einen Punkt mehr als { $rivals }.
       *[other] { $name } hat { $gap } Punkte mehr als { $rivals }.
    }
club-deck-final-gap =
    { $gap ->
        [0] { $name } hatte am Ende nicht mal einen Punkt mehr als { $rivals }.
        [one] { $name } hatte am Ende einen Punkt mehr als { $rivals }.
       *[other] { $name } hatte am Ende { $gap } Punkte mehr als { $rivals }.
    }
club-deck-climb =
    { $n ->
        [one] { $names } macht
       *[other] { $names } machen
    } { $places ->
        [one] einen Platz gut.
       *[other] { $places } Plätze gut.
    }
club-wide-open = Die Saison ist völlig offen
club-deck-next-season = { $season } ist völlig offen.
club-to-final-table = Zur Endtabelle
club-deck-first-game = Die Tabelle beginnt mit der ersten Partie, die ihr gegeneinander spielt.
club-no-champion = In dieser Saison wurde kein Titel vergeben
club-to-current-season = Zurück zur laufenden Saison

## Lists

# The sentences that hold such a list keep it out of the dative.
club-others = { $n } weitere
club-see-all = Alle { $n } ansehen
club-empty-list = Auf dieser Liste steht noch niemand.

## The season

club-table = Die Tabelle
club-final-table = Die Endtabelle
club-table-of = { $season }: die Tabelle
club-nights =
    { $n ->
        [one] { $n } Abend
       *[other] { $n } Abende
    }
club-new-in-table = Neu
club-up =
    { $n ->
        [one] { $n } Platz nach oben
       *[other] { $n } Plätze nach oben
    }
club-down =
    { $n ->
        [one] { $n } Platz nach unten
       *[other] { $n } Plätze nach unten
    }
club-counted-all =
    Jeder Abend bringt dir deinen Schnitt pro Partie, von 0 für den letzten Platz bis 100 für einen
    Sieg.
club-counted-best =
    { $n ->
        [one] Nur dein bester Abend zählt. Er
       *[other] Deine besten { $n } Abende zählen. Jeder
    } bringt dir deinen Schnitt pro Partie, von 0 für den letzten Platz bis 100 für einen Sieg.
club-race = Das Titelrennen
club-race-caption = Punkte nach jedem Abend
club-night-numbered = Abend { $n }
club-attendance = Teilnahme
club-attendance-of = { $season }: Teilnahme
club-full-house = Volles Haus
club-full-house-note = Dieselben { $n } Mitglieder waren an jedem Abend da.
club-came-always = Nie gefehlt
club-came =
    { $n } von { $nights } { $nights ->
        [one] Abend
       *[other] Abenden
    }
club-dabs-note = Die Tupfer zeigen die letzten { $n } Abende.
club-champions = Champions
club-earlier-seasons = Frühere Saisons

## The latest night

club-latest-night = Der letzte Abend
club-tonight-so-far = Der Abend bisher
club-night-led-by = In Führung: { $names }
club-whole-recap = Den ganzen Abend ansehen

## Over all seasons

club-who-beats-whom = Wer schlägt wen
club-grid-note =
    Lies zeilenweise: 3–1 heißt drei Partien vor dieser Person beendet und eine hinter ihr.
club-your-rivals = Deine Konkurrenz
club-duel = { $wins } gewonnen, { $losses } verloren
club-duel-tied = { $wins } gewonnen, { $losses } verloren, { $ties } remis
club-ladder = Rangliste für { $game }
club-record-best-night = { $n } Punkte in den Partien eines Abends
club-record-most-wins-in-a-night = { $n } Siege an einem Abend
club-record-winning-streak = { $n } Siege in Folge
club-record-most-wins = { $n } Siege insgesamt
club-contest-record = { $contest }: { $value }
club-organizing =
    Als Teil der Orga kannst du <a href="{ $paper }">eine Partie auf Papier eintragen</a>,
    <a href="{ $games }">eine Partie annullieren</a> oder <a href="{ $season }">die Saison
    beenden</a>.
club-to-big-screen = Auf großem Bildschirm zeigen
club-downloads =
    Lade <a href="{ $table }">diese Tabelle</a> oder <a href="{ $csv }">alle Ergebnisse</a> als CSV
    herunter, oder <a href="{ $json }">alles als JSON</a>.
club-downloads-no-table =
    Lade <a href="{ $csv }">alle Ergebnisse</a> als CSV herunter, oder <a href="{ $json }">alles als
    JSON</a>.

## One member

club-no-such-member = Dieses Mitglied gibt es im Club nicht.
club-member-role =
    { $role ->
        [organizer] Orga
       *[member] Mitglied
    }
club-member-standing =
    { $points ->
        [one] In dieser Saison auf dem { $place } Platz, mit { $points } Punkt.
       *[other] In dieser Saison auf dem { $place } Platz, mit { $points } Punkten.
    }
club-member-titles =
    { $n ->
        [one] Hat den Titel einmal geholt.
       *[other] Hat den Titel { $n }-mal geholt.
    }
club-member-no-night = Der erste Abend kommt noch.
club-games-won = Siege
club-most-in-a-row = Siege in Folge
club-member-seasons = Saisons
club-nights-so-far =
    { $n ->
        [one] Bisher { $n } Abend
       *[other] Bisher { $n } Abende
    }
club-member-ladders = Ranglisten
club-member-bests = Bestwerte
club-member-came = War an { $n } der { $nights } Clubabende dabei.
club-member-came-always = Hat noch keinen Abend verpasst.
club-member-streak = Hat keinen der letzten { $n } verpasst.
