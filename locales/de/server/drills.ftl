drills-title = Übungen
drills-pitch =
    Ein, zwei Minuten für eine Technik, das Leichteste zuerst. Nur du siehst dein Ergebnis.
drills-learn-first = So geht’s
drills-all = Alle Übungen
drills-private = Nur du siehst deine Übungen.
drills-practice = Das üben
drills-start = Starten
drills-button-for = { $label }: { $drill }
drills-start-here = Fang hier an
drills-next-up = Mach hier weiter
drills-mastered = Hier hattest du schon alles richtig
drills-guest-tries =
    { $n ->
        [one] { $n } beendete Übung
       *[other] { $n } beendete Übungen
    }

## Each drill's name, and the one sentence that teaches it

drill-known-neighbor = Das Nachbarfeld
drills-idea-known-neighbor =
    Kennst du das Feld auf der einen Seite eines Hinweises, verrät er dir etwas über das andere.
drill-lone-mark = Eindeutige Hinweise
drills-idea-lone-mark =
    Manche Hinweise lassen so wenige Möglichkeiten, dass du allein danach malen kannst.
drill-used-pairs = Schon vergeben
drills-idea-used-pairs =
    Jedes Paar aus Zahl und Farbe kommt nur einmal vor. Schließ also aus, was schon gemalt ist.
drill-narrowing = Eingrenzen
drills-idea-narrowing =
    Auch wenn für ein Feld noch ein paar Möglichkeiten bleiben, kann ein Hinweis für das Nachbarfeld
    schon welche ausschließen.
drill-last-place = Nur ein Platz
drills-idea-last-place =
    Jedes Paar aus Zahl und Farbe muss irgendwohin. Such eins, das nur in ein Feld passt.
drill-counting = Zählen
drills-idea-counting =
    Im 3×3 kommt jede Zahl und jede Farbe dreimal vor, im 4×4 viermal. Zähl nach, wo sie noch
    hinpassen.
drill-shared-pairs = Geteilte Paare
drills-idea-shared-pairs =
    Bleiben für zwei Felder nur dieselben zwei Paare, kann kein anderes Feld eins davon haben.
drill-shared-places = Reservierte Felder
drills-idea-shared-places =
    Passen zwei Paare nur in dieselben zwei Felder, ist dort für nichts anderes Platz.
drill-what-if = Was wäre, wenn?
drills-idea-what-if =
    Wenn sonst nichts hilft, nimm eine Möglichkeit an und denk sie weiter: Führt sie in eine
    Sackgasse, fällt sie weg.
drill-edge = Kantentreffer
drills-idea-edge =
    Ein Kantentreffer hat je zwei Symbole auf zwei Plättchen. Such eine Hälfte deines Plättchens und
    schau dann gegenüber.
drill-corner = Ecktreffer
drills-idea-corner =
    Ein Ecktreffer liegt dort, wo vier Plättchen zusammenstoßen. Prüfe erst die Farben, dann ihre
    Reihenfolge.
drill-turn = Drehtreffer
drills-idea-turn =
    Ein Drehtreffer ist schon fast da: Eine Vierteldrehung eines Plättchens bringt, was fehlt.

## A try

drills-begin =
    { $n ->
        [one] { $n } Frage starten
       *[other] { $n } Fragen starten
    }
drills-so-far = Beantwortet: { $done } von { $asked }. Richtig: { $right }.
drills-right = Richtig, in { $seconds } s!
drills-give-up = Zeig’s mir
drills-given-up = So geht es.
drills-wrong = Nicht ganz.
drills-next-question = Nächste Frage
drills-see-result = Zum Ergebnis

## A question about a grid

drills-which-number = Welche Zahl gehört in das eingekreiste Feld?
drills-which-color = Welche Farbe gehört in das eingekreiste Feld?
drills-grid-picture = Ein teils gemaltes Gitter. Zeile { $row }, Spalte { $column } ist eingekreist.
drills-not-number = Es ist eine { $answer }, und du hast { $choice } gewählt.
drills-not-color = Es ist { CAPITALIZED($answer) }, und du hast { CAPITALIZED($choice) } gewählt.

## A question about a tile

drills-find-edge = Tippe auf die Kante, an der dieses Plättchen passt.
drills-find-corner = Tippe auf die Ecke, an der dieses Plättchen passt.
drills-find-turn = Tippe auf die Stelle, die nach einer Drehung passt.
drills-match-is-outlined = So herum passt das Plättchen zur umrandeten Stelle.
drills-match-after-turn =
    { $direction ->
        [clockwise] Dreh das markierte Plättchen im Uhrzeigersinn, dann passt die umrandete Stelle.
       *[counterclockwise]
            Dreh das markierte Plättchen gegen den Uhrzeigersinn, dann passt die umrandete Stelle.
    }
drills-before-turn = Vorher
drills-after-turn = Nachher
drills-your-place = Deine Wahl ist gestrichelt.

## How it went

drills-score = { $right } von { $asked } in { $time }
drills-first-try = Das war dein erster Versuch. Schaffst du mehr?
drills-first-try-perfect = Alles richtig beim ersten Versuch!
drills-new-best =
    { $n ->
        [one] Dein Bestwert nach { $n } Versuch!
       *[other] Dein Bestwert nach { $n } Versuchen!
    }
drills-best-stands = Das war Versuch { $n }. Dein Bestwert: { $best }.
drills-tries-and-best =
    { $n ->
        [one] { $n } Versuch: { $best }
       *[other] { $n } Versuche. Bestwert: { $best }
    }
drills-quicker = Du wirst schneller: zuletzt { $lately } s pro Antwort, anfangs { $first } s.
drills-slower = Zuletzt brauchst du länger: { $lately } s pro Antwort, anfangs { $first } s.
drills-no-clear-change = Zuletzt brauchst du { $lately } s pro Antwort, noch ohne klaren Trend.
drills-again = Noch mal
drills-following = Weiter: { $drill }

## Refusals

drills-unknown = Diese Übung gibt es nicht.
drills-not-made = Diese Übung ließ sich gerade nicht erstellen. Versuch es noch mal.
drills-no-such-answer = Diese Antwort gehört nicht zu dieser Frage. Geh zurück und wähle neu.
refused-rate-drills-a-player =
    Du hast zu viele Übungen gestartet. Versuch es in ein paar Minuten wieder.
refused-rate-drills-an-address =
    Aus diesem Netzwerk wurden zu viele Übungen gestartet. Versuch es in ein paar Minuten wieder.
