## The frame of the page

rules-title = So geht { $title }
rules-heading = Spielregeln<span class="unseen"> für { $title }</span>
rules-games = Spiele
rules-try-it = In 30 Sekunden lernen
rules-read = Regeln lesen
rules-no-script =
    Die Einführung braucht JavaScript. Alles, was sie zeigt, steht auch in den Regeln auf dieser
    Seite.
rules-contents = Auf dieser Seite
rules-rated-link = Wertung
rules-yellow-tag =
    Ein gelbes Schild markiert Hausregeln: unsere Antworten auf das, was das gedruckte Spiel euch
    überlässt.

## A night of games

rules-night = Ein Spieleabend
rules-night-points =
    <b>Den Abend gewinnen.</b> Jede Partie gegen andere bringt bis zu 100 Punkte: Je mehr
    Mitspielende du schlägst, desto mehr bekommst du. Wer insgesamt die meisten hat, gewinnt den
    Abend.
rules-night-practice =
    <b>Proberunde.</b> Die Spielleitung kann mit einer Proberunde beginnen, in der nichts zählt.
rules-night-absent =
    <b>Eine Partie verpasst?</b> Warst du die ganze Zeit weg, bekommst du kein Ergebnis, weder ein
    gutes noch ein schlechtes. Bricht die Spielleitung vor dem ersten Gitter oder Plättchen ab,
    bekommt niemand eins.
rules-night-host =
    <b>Keine Spielleitung in Sicht?</b> Zwischen den Partien können alle die Leitung anfragen und
    bekommen sie, wenn innerhalb von { $time } keine Antwort kommt. Hatte die Spielleitung nur die
    Verbindung verloren, bekommt sie den Raum bei der Rückkehr wieder.

## The end of the page

rules-rated = Welche Partien gewertet werden
rules-rated-lobby =
    Die Lobby sagt dir, ob eine Partie gewertet wird, und wenn nicht, warum. Auch eine ungewertete
    Partie kann dir helfen, den Abend zu gewinnen.
rules-fine-print = Das Kleingedruckte
rules-unrated = <b>Eine Partie wird nicht gewertet</b>, wenn etwas hiervon zutrifft:
rules-unrated-few = Weniger als zwei Personen spielen. Bots zählen nie.
rules-unrated-host =
    Die Spielleitung entfernt eine Person, die verbunden ist, oder beendet eine Runde, in der diese
    noch spielt.
rules-unrated-left =
    Alle gehen. Eine Spielleitung, die eine Partie abbricht, gilt einfach als gegangen und landet
    auf dem letzten Platz.
rules-short =
    <b>Kurze Partien</b> mit weniger als 3 Gittern oder 10 Plättchen ändern deine Wertung weniger.
rules-rematches =
    <b>Revanchen.</b> Schlägst du dieselbe Person an einem Tag immer wieder, zählt es jedes Mal
    weniger.
rules-too-fast = <b>Zu schnell, um wahr zu sein.</b>
rules-too-fast-cost =
    Wer so schnell ist, bekommt aus der Partie weder Wertung noch Rekord, und die Übrigen werden
    untereinander gewertet.
rules-unexplained =
    <b>Zeiten, die nicht aufgehen.</b> Dein Gerät sagt uns, wie schnell du gedrückt hast. Behauptet
    es immer wieder Verzögerungen, die deine Verbindung nicht zeigt, bleibst du in dieser Partie
    genauso ungewertet.
rules-publisher =
    { $title } wird von anderen verlegt, mit denen wir in keiner Verbindung stehen. Die Texte und
    Bilder hier sind unsere eigenen.
rules-ranked =
    Speed Painting hat eine <a href="{ $address }">Rangliste</a>. Acuity hat eine zweite, für das
    Standardspiel, „Punkte“, „Rennen“ und „Sprint“. Sonst wird nichts gewertet.

## Within the rules of any game

rules-house =
    { $n ->
        [one] Hausregel
       *[other] Hausregeln
    }
rules-ties = <b>Bei Gleichstand</b> wird der Platz geteilt: Auf zwei erste Plätze folgt der dritte.
rules-seconds =
    { $n ->
        [one] { $n }&nbsp;Sekunde
       *[other] { $n }&nbsp;Sekunden
    }
rules-minutes =
    { $n ->
        [one] { $n } Minute
       *[other] { $n } Minuten
    }
