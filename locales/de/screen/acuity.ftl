## How to play, in the lobby

acuity-demo-find = Findet das Muster dort, wo Plättchen aneinanderstoßen. Egal, wie herum.
acuity-demo-turn = Ihr dürft ein Plättchen um ein Viertel drehen, damit das Muster entsteht.
acuity-demo-call =
    Entdeckt? Tippt auf dem Handy darauf. Dann schnell: Ihr habt { $show } s für „Zeigen“!
acuity-demo-challenge = Kein Treffer? Wer wettet, bekommt das Plättchen, wenn in { $n } s niemand einen findet.
acuity-demo-two-points = Findet das Muster dort, wo Plättchen aneinanderstoßen: 2 Punkte.
acuity-demo-one-point = Müsst ihr dafür ein Plättchen um ein Viertel drehen, gibt es 1 Punkt.
acuity-demo-hand = Eure Plättchen sind auf dem Handy. Wer findet sie zuerst alle im Spielfeld?
acuity-demo-declare =
    Kein Treffer? Haltet das Plättchen. Nur noch gehaltene? Sagt an, dann müssen die anderen suchen.
acuity-demo-aside = Kein Treffer? Legt es beiseite, bis sich das Spielfeld verändert hat.
acuity-demo-together = Ihr seid ein Team und habt fünf Minuten für den Stapel.
acuity-demo-lay = Kein Treffer? Das Plättchen wird angelegt. Halte das Spielfeld klein!

## The spotlight's large line

acuity-tv-find = Findet das!
acuity-tv-find-these =
    { $n ->
        [one] Findet das!
       *[other] Findet diese!
    }
acuity-tv-last-tile = Das letzte Plättchen!
acuity-tv-hold-on = Moment …
acuity-tv-no-peeking = Nicht spicken!
acuity-tv-sees-it = { $name } sieht es!
acuity-tv-found = { $name } hat es!
acuity-tv-woops = Hoppla!
acuity-tv-challenges = { $name } wettet!
acuity-tv-wins = { $name } holt es sich!
acuity-tv-was-right = { $name } hatte recht!
acuity-tv-matches = { $name } hat eins!
acuity-tv-race-on = Das Rennen läuft!
acuity-tv-hurry = Beeilung!
acuity-tv-declares = { $name } sagt an!
acuity-tv-wins-race = { $name } gewinnt!
acuity-tv-race-over = Das Rennen ist aus!
acuity-tv-lay-it = Wohin damit?
acuity-tv-grows = Das Spielfeld wächst!

## The two smaller lines under it

acuity-tv-flips = { $name } deckt auf.
acuity-tv-prove-wrong = Wirklich kein Treffer? Findet einen, bevor die Zeit um ist!
acuity-tv-woops-why =
    { $why ->
        [too-slow] { $name } war zu langsam.
       *[no-match] { $name } lag daneben.
    }
acuity-tv-woops-by = Hoppla, { $name }!
acuity-tv-out =
    { $n ->
        [one] { $names } setzt bei diesem Plättchen aus.
       *[other] { $names } setzen bei diesem Plättchen aus.
    }
acuity-tv-many-out =
    { $n ->
        [one] { $n } Person setzt bei diesem Plättchen aus.
       *[other] { $n } Personen setzen bei diesem Plättchen aus.
    }
acuity-tv-withdrawn = { $name } darf diesen Treffer nicht nehmen. Sucht weiter!
acuity-tv-younger-first = Erst die Jüngeren, die Älteren zählen noch!
acuity-tv-snatch = Ihr Jüngeren: Schnappt es euch im hellen Bereich!
acuity-tv-seen-in =
    { $worth ->
        [one] In { $seconds } s entdeckt.
       *[other] In { $seconds } s entdeckt, ohne Drehung.
    }
acuity-tv-close =
    { $close ->
        [true] Knapp! { $name } war { $gap } s langsamer.
       *[false] Knapp! { $name } war kaum langsamer.
    }
acuity-tv-pays = { $name } verliert die Wette und gibt ein Plättchen ab.
acuity-tv-missed =
    { $n ->
        [0] Es gab keinen Treffer.
        [one] Alle haben einen Treffer übersehen!
       *[other] Alle haben { $n } Treffer übersehen!
    }
acuity-tv-sits-out-briefly = In 10 s wieder dabei.
acuity-tv-adds-time = Das kostet 10 s.
acuity-tv-must-lay = Das Plättchen wird angelegt.
acuity-tv-hand-left =
    { $n ->
        [0] Und das war das letzte!
        [one] Nur noch eins!
       *[other] Noch { $n }.
    }
acuity-tv-match-declared =
    { $n ->
        [one] Findet dieses Plättchen rechtzeitig und verhindert den Sieg!
       *[other] Findet rechtzeitig eins davon und verhindert den Sieg!
    }
acuity-tv-unfound =
    { $n ->
        [one] Niemand hat dieses Plättchen rechtzeitig gefunden.
       *[other] Niemand hat rechtzeitig eins davon gefunden.
    }
acuity-tv-beaten = { $name } hatte es angesagt und ist aus dem Rennen.
acuity-tv-race-idle = Ohne neuen Treffer endet das Rennen.

## Labels

acuity-tv-declared = angesagt
acuity-tv-tally = { $n } von { $all } gefunden
acuity-tv-aside = Beiseitegelegt und noch offen

## The sprint

sprint-demo-show =
    Alle spielen jedes Plättchen! Auf dem Handy antippen und „Zeigen“ drücken, ihr habt { $n } s.
sprint-demo-score = Je früher ihr es findet, desto mehr Punkte. Wer danebenliegt, setzt 3 s aus.
sprint-tv-all-play = Alle spielen jedes Plättchen. Je früher, desto besser!
sprint-tv-worth =
    { $n ->
        [one] Der nächste Treffer bringt { $n } Punkt.
       *[other] Der nächste Treffer bringt { $n } Punkte.
    }
sprint-tv-latest = { $name } auch! Das macht { $n }.
sprint-tv-fastest = { $name } hatte es zuerst!
sprint-tv-counts-as = Das zählt als { $seconds } s.
