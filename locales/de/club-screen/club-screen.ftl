## Around the scenes

club-screen-pause = Pause
club-screen-resume = Weiter
club-screen-scenes = Szenen
club-screen-scan = Scannen und spielen
club-screen-qr = QR-Code der Clubadresse
club-screen-only-local = Handys erreichen diesen Server noch nicht.

## The scenes’ names, each of 20 letters at most

club-screen-season = Die Saison
club-screen-race = Das Titelrennen
club-screen-last-night = Unser letzter Abend
club-screen-awards = Preise
club-screen-records = Rekorde
club-screen-champions = Champions

## What they say

club-screen-empty = Alles beginnt mit dem ersten Abend!
club-screen-empty-note = Spielt einen, dann erscheinen hier Saisontabelle, Preise und Rekorde.
club-screen-lead =
    { $n ->
        [one] { $name } liegt { $n } Punkt vorn
       *[other] { $name } liegt { $n } Punkte vorn
    }
club-screen-level = Kopf an Kopf!
club-screen-race-caption = Punkte der letzten { $n } Abende
club-screen-won =
    { $n ->
        [one] { $name } gewann den letzten Abend
       *[other] Am letzten Abend lagen { $n } gleichauf
    }
club-screen-two-won = { $name } und { $other } gewannen den letzten Abend
club-screen-awards-headline = Die Preise des letzten Abends
club-screen-tops =
    { $n ->
        [one] { $name } ist bei { $game } spitze
       *[other] Bei { $game } teilen sich { $n } die Spitze
    }
club-screen-records-headline = Rekorde zum Knacken
club-screen-champions-headline = Unsere Champions
