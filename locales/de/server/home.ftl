home-headline = Zwei Spiele für flinke Köpfe. <span>Auf jedem Gerät.</span>

## Rooms

home-got-a-code = Raumcode zur Hand?
home-join = Beitreten
home-host-game = Raum für { $game } öffnen
home-your-rooms = Deine Räume
home-your-game-is-on = Deine Partie läuft.
home-you-are-in = Du bist in diesem Raum.
home-back-to = Zurück zu { $code }
home-back-to-game = Zurück zu { $game }
home-hostless-room =
    { $kind ->
        [daily] Tagesrätsel: { $game }
        [ghosts] Geisterrennen: { $game }
       *[match] Jetzt spielen: { $game }
    }
home-open-rooms = Offene Räume
home-open-room =
    { $n ->
        [one] { $name } leitet, { $n } Person ist da
       *[other] { $name } leitet, { $n } Personen sind da
    }
home-join-host = Beitreten<span class="unseen"> bei { $name }</span>

## The games

home-play-now = Jetzt spielen<span class="unseen">: { $game }</span>
home-host = Raum öffnen<span class="unseen"> für { $game }</span>
home-painting-pitch = Wettknobeln: Jedes Feld bekommt Zahl und Farbe, die Hinweise verraten Summe oder Mischung.
home-painting-picture =
    Eine gelbe 2 und eine blaue 1 mit einem grünen Hinweis dazwischen. Dann die Summe 4 und ein
    leeres Feld.
home-acuity-pitch = Entdecke vor allen anderen das Muster dort, wo die Plättchen aneinanderstoßen.
home-acuity-picture =
    Ein Plättchen und seine vier Symbole an der Kante zwischen zwei anderen Plättchen.

## The daily

home-daily = Tagesrätsel
home-daily-pitch = Je ein Versuch
home-streak =
    { $n ->
        [one] Serie: { $n } Tag
       *[other] Serie: { $n } Tage
    }
home-keep-streak =
    { $n ->
        [one] Halte deine Serie: { $n } Tag
       *[other] Halte deine Serie: { $n } Tage
    }
home-daily-play = <span class="unseen">Heute: </span>{ $game }
home-daily-under-way = läuft
home-daily-no-time = Für heute vorbei
home-daily-done = Geschafft in { $time }
home-daily-ranked = { $time }, { $rank } von { $of }

## Playing alone

home-more-alone = Mehr für dich allein
home-relax-pitch =
    Logikgitter in deinem Tempo, mit Tipps, die erklären. <a href="{ $address }">Mehr Hefte</a>
home-relax-play = Malen
home-solitaire = Acuity-Solitär
home-solitaire-pitch = Schaff den ganzen Stapel und schlag deine Bestzeit.
home-solitaire-play = <span class="unseen">Solitär auf </span>{ $board }
home-advanced-pitch = Jedes verpasste Plättchen wird angelegt. Halte das Spielfeld klein.
home-advanced-play = Spielen<span class="unseen">: Profi-Solitär</span>
home-drills-pitch = Ein paar schnelle Fragen zu einer Technik oder einer Art Treffer.
home-drills-choose = Übung wählen
home-no-solo-game = Dieses Spiel gibt es nicht für eine Person.

## Giving a name

home-join-game = Bei { $game } mitspielen
home-must-watch = Eine Partie läuft. Du kannst zuschauen und bekommst in der nächsten einen Platz.
home-invited = Du bist in Raum <strong>{ $code }</strong> eingeladen.
home-your-name = Dein Name
home-take-a-seat = Platz nehmen
home-open-the-room = Raum öffnen
home-played-before = Schon mal hier gespielt? <a href="{ $address }">Hol deinen Verlauf zurück</a>
