rules-acrylogic-lead =
    Male ein leeres Gitter mit Zahlen und Farben aus. Die kleinen Hinweise zwischen den Feldern sind
    alles, was du brauchst.

## The grid

rules-acrylogic-grid = Das Gitter
rules-acrylogic-pairs =
    Am Anfang ist nichts gemalt. Gib jedem Feld eine Zahl und eine Farbe, und <b>verwende jedes Paar
    genau einmal</b>: eine rote 1, eine rote 2, eine blaue 1 und so weiter.
rules-acrylogic-repeats =
    Anders als beim Sudoku dürfen sich Zahlen und Farben in einer Zeile oder Spalte wiederholen.
rules-acrylogic-size = Gitter
rules-acrylogic-numbers = Zahlen
rules-acrylogic-colors = Farben
rules-acrylogic-numbers-3 = 1 bis 3
rules-acrylogic-colors-3 = Gelb, Blau und Rot
rules-acrylogic-numbers-4 = 1 bis 4
rules-acrylogic-colors-4 = Diese drei und Weiß
rules-acrylogic-numbers-5 = 0 bis 4
rules-acrylogic-colors-5 = Diese vier und Schwarz
rules-acrylogic-largest =
    Das 5×5-Gitter mit der 0 und der Farbe Schwarz gibt es im gedruckten Spiel nicht. Wir spielen es
    so wie die Fans.

## The marks

rules-acrylogic-marks = Die Hinweise
rules-acrylogic-borders =
    Ein Hinweis verrät etwas über die beiden Felder, die er berührt. Auf einer Grenze steht ein
    Hinweis oder keiner, und eine leere Grenze verrät nichts.
rules-acrylogic-sum =
    <b>Eine Zahl ist eine Summe.</b> 2 und 3 ergibt 5. Über die Farben sagt sie nichts.
rules-acrylogic-mix =
    <b>Eine Farbe ist eine Mischung.</b> Rot und Blau ergibt Lila. Über die Zahlen sagt sie nichts.
rules-acrylogic-crossed-sum =
    <b>Eine durchgestrichene Zahl ist falsch.</b> Diese beiden dürfen alles ergeben außer 4.
rules-acrylogic-crossed-mix =
    <b>Eine durchgestrichene Farbe auch.</b> Diese beiden dürfen alles ergeben außer Grün.
rules-acrylogic-mixing = Farben mischen
rules-acrylogic-mixing-primaries = Gelb, Blau und Rot mischen sich wie im Farbkasten.
rules-acrylogic-mixing-same = Mehr von derselben Farbe ändert nichts.
rules-acrylogic-mixing-white = Weiß ist wie Wasser: Die andere Farbe scheint durch.
rules-acrylogic-mixing-black = Schwarz, abgekürzt { $letter }, deckt alles zu.
rules-acrylogic-aid =
    Auswendig lernen musst du das nicht. Beim Malen zeigt dir der Knopf „Hilfe“ alle Summen und
    Mischungen.

## Speed Painting

rules-acrylogic-speed =
    Ein Wettlauf ab zwei Personen durch eine Reihe von Gittern, das Heft. Jedes Gitter ist eine
    Runde, und ihr spielt sie der Reihe nach.
rules-acrylogic-speed-start =
    Alle sehen gleichzeitig dasselbe Gitter. Du malst in deinem eigenen, das sonst niemand sieht.
rules-acrylogic-speed-announce =
    Hast du alles ausgefüllt, melde dich mit <b>Fertig!</b> Dein Gitter wird gesperrt, und du
    bekommst einen Punkt für jede Person, die noch nicht fertig ist. Zu viert bekommen die ersten
    drei also 3, 2 und 1.
rules-acrylogic-speed-stop =
    Die Runde endet, sobald nur noch eine Person malt. Sie bekommt 0 Punkte und keinen Abzug.
rules-acrylogic-speed-check =
    Die gemeldeten Gitter werden vor aller Augen geprüft. Fehler kosten Punkte.
rules-acrylogic-speed-win = Wer nach dem letzten Gitter die meisten Punkte hat, gewinnt.
rules-acrylogic-fill =
    <b>Erst ausfüllen.</b> Melden kannst du erst, wenn jedes Feld Zahl und Farbe hat. Was stimmt,
    erfährst du erst bei der Prüfung.
rules-acrylogic-mistakes =
    <b>Fehler.</b> Ein Feld mit falscher Zahl, falscher Farbe oder beidem ist ein Fehler. Dein Stand
    kann unter null fallen. Die Spielleitung wählt den Abzug:
rules-acrylogic-per-error =
    1 Punkt für jedes falsche Feld. Das ist die übliche Wahl, und die Punkte fürs Fertigwerden
    behältst du.
rules-acrylogic-per-grid =
    1 Punkt für ein falsches Gitter, egal mit wie vielen Fehlern. Auch hier behältst du die Punkte
    fürs Fertigwerden.
rules-acrylogic-forfeit =
    Alles, was dir das Gitter gebracht hat, und 1 Punkt dazu. In einer großen Gruppe könnte sich
    wildes Raten sonst lohnen. Seid ihr mehr als 12, wechselt die Lobby daher zu diesem Abzug und
    sagt es euch, sofern die Spielleitung keinen gewählt hat.
rules-acrylogic-limit =
    <b>Keine Runde dauert ewig.</b> Sie endet auch nach { $limit } (oder dem Limit, das Spielleitung
    oder Tempo vorgeben), wenn die Spielleitung sie beendet, oder wenn jemand gemeldet oder
    aufgegeben hat und alle Übrigen aufgegeben haben oder seit { $away } weg sind. Ein unfertiges
    Gitter bringt 0 Punkte. Wer aufgibt oder weg ist, bringt den Fertigen trotzdem einen Punkt.
rules-acrylogic-closing =
    <b>Hat die Hälfte von euch gemeldet</b>, kann für die Übrigen eine letzte Uhr starten, damit
    niemand lange wartet. Wie viel Zeit bleibt, steht in der Lobby.
rules-acrylogic-helps =
    <b>Hilfe für Jüngere.</b> Wer als jünger markiert ist, bekommt die beiden folgenden, und die
    Spielleitung kann jede Hilfe auch einzeln vergeben, an wen sie will:
rules-acrylogic-starter-squares =
    Startfelder: Etwa ein Viertel des Gitters ist schon gemalt und lässt sich nicht ändern.
rules-acrylogic-head-start =
    Vorsprung: Alle anderen bekommen das Gitter { $time } später, und erst dann startet die Uhr der
    Runde.
rules-acrylogic-review =
    <b>Nach jeder Runde</b> geht es weiter, wenn alle bereit sind, spätestens aber { $time } nach
    dem ersten „Bereit“, sofern die Spielleitung nicht pausiert. Bist du nicht fertig geworden,
    siehst du dein Gitter neben der Lösung und kannst es ohne Punkte zu Ende malen.
rules-acrylogic-close =
    <b>Wird es knapp</b>, liegt vorn, wer zuerst gedrückt hat. Eine langsame Verbindung gleichen wir
    aus, genau wie bei <a href="{ $address }">Rufen in Acuity</a>.
rules-acrylogic-coming =
    <b>Kommen und Gehen.</b> Wer nach dem Start dazukommt, kann nur zuschauen. Reißt deine
    Verbindung ab, warten Platz und Gitter auf dich, und du giltst als noch nicht fertig. Gehst du
    endgültig oder wirst entfernt, zählst du nicht mehr mit und landest auf dem letzten Platz.
    Bleibt nur eine Person übrig, ist die Partie vorbei.

## Relax Painting

rules-acrylogic-relax =
    Hier gibt es keinen Wettlauf. Öffne ein Heft, such dir ein Gitter aus und lass dir so viel Zeit,
    wie du willst. Spiel allein oder hol andere dazu, und malt gemeinsam an denselben Gittern.
rules-acrylogic-relax-hints =
    „Prüfen“ markiert die Felder, die bisher falsch sind. Ein Tipp zeigt zuerst, wo du hinschauen
    solltest. Fragst du noch mal, sagt er, was dort hingehört, und führt dich Schritt für Schritt
    durch die Begründung.
rules-acrylogic-relax-clock =
    Jedes Gitter hat seine eigene Uhr. Sie läuft, solange jemand von euch es geöffnet hat. Eine
    Bestzeit gibt es nur ohne Prüfen und ohne Tipp.
rules-acrylogic-relax-friends =
    Andere können jederzeit dazukommen. Der Stand wird Gitter für Gitter gespeichert, für dich und
    für jede Gruppe, mit der du malst. „Zurück“ nimmt nur deine eigenen Striche zurück und lässt
    stehen, was andere seitdem übermalt haben.

## Rated games

rules-acrylogic-unrated-magazine = Das Heft wurde nicht eigens für diese Partie erzeugt.
rules-acrylogic-unrated-penalty =
    Fehler kosten nur 1 Punkt für ein ganzes Gitter. Ab vier Personen wäre Raten besser als
    Nachdenken.
rules-acrylogic-unrated-clock = Das Zeitlimit einer Runde ist kürzer als üblich.
rules-acrylogic-unrated-help = Jemand hat Startfelder oder einen Vorsprung.
rules-acrylogic-too-fast =
    Ohne Programm malt niemand ein richtiges Gitter in weniger als einer halben Sekunde pro Feld.

## The pictures, for screen readers

# Only the paints of squares take the ending, and all five can.
rules-acrylogic-neighbors =
    Eine { $color1 }e { $number1 } und eine { $color2 }e { $number2 }, dazwischen der { $crossed ->
        [true] durchgestrichene Hinweis
       *[false] Hinweis
    } „{ $mark }“.
rules-acrylogic-makes =
    { CAPITALIZED($first) } und { CAPITALIZED($second) } ergibt { CAPITALIZED($result) }
