rules-acuity-variations-link = Varianten
rules-acuity-helps-link = Jüngere
rules-acuity-lead =
    Ein Plättchen wird aufgedeckt. Sein Muster versteckt sich im Spielfeld, dort, wo andere
    Plättchen aneinanderstoßen. Entdecke es vor allen anderen.

## Tiles and matches

rules-acuity-matches = Plättchen und Treffer
rules-acuity-tiles =
    Jedes Plättchen trägt vier Symbole; es gibt rote Quadrate, gelbe Sterne, grüne Rauten und blaue
    Kreise. Keins der 70 Plättchen gleicht einem anderen. Wir mischen sie, legen 36 als Spielfeld
    von sechs mal sechs aus und stapeln die übrigen 34 verdeckt.
rules-acuity-place =
    Du suchst eine <b>Stelle</b>: vier Symbole im Quadrat, die zu mehr als einem Plättchen gehören.
    Sie ist ein Treffer, wenn sie aussieht wie das aufgedeckte Plättchen, egal wie herum.
rules-acuity-edge-picture =
    Ein Plättchen und dieselben vier Symbole an der Kante zwischen zwei Plättchen.
rules-acuity-edge = <b>Ein Kantentreffer</b> besteht aus je zwei Symbolen von zwei Plättchen.
rules-acuity-mirror-picture =
    Ein Plättchen und eine Stelle mit denselben Symbolen in umgekehrter Reihenfolge.
rules-acuity-mirror =
    <b>Ein Spiegelbild ist kein Treffer.</b> Die Symbole stimmen, laufen aber falsch herum.
rules-acuity-corner-picture =
    Ein Plättchen und seine vier Symbole, auf der Seite liegend, dort, wo die Ecken von vier
    Plättchen zusammenstoßen.
rules-acuity-corner =
    <b>Ein Ecktreffer</b> besteht aus je einem Symbol von vier Plättchen. Dieser liegt auf der
    Seite, und das ist erlaubt.
rules-acuity-turning-picture =
    Zwei Plättchen, die zunächst nicht passen. Dreht sich das rechte im Uhrzeigersinn, passen sie.
rules-acuity-turning =
    <b>Ein Drehtreffer</b> entsteht, wenn du eins seiner Plättchen um ein Viertel drehst.
rules-acuity-natural =
    Ein Treffer ohne Drehung heißt <b>direkt</b>. Für einen Drehtreffer darfst du genau ein
    Plättchen an dieser Stelle um ein Viertel nach links oder rechts drehen. Tippe dazu auf die
    Stelle und dann auf das Symbol daneben, das du hereinholen willst, im Spielfeld oder in der
    Lupe.
rules-acuity-stays-turned =
    Stimmt dein Treffer, bleibt das Plättchen gedreht. Stimmt er nicht, ändert sich das Spielfeld
    nicht. Anders wird nie ein Plättchen gedreht.

## The standard game

rules-acuity-standard = Das Standardspiel
rules-acuity-players = Ab zwei Personen.
rules-acuity-flip = Wer am jüngsten ist, deckt ein Plättchen vom Stapel auf, und ihr alle sucht los.
rules-acuity-call =
    Gefunden? Tippe auf die Stelle, um zu rufen, und drücke dann <b>Zeigen</b>. Hast du recht,
    behältst du das Plättchen und deckst das nächste auf. Wenn du lieber erst rufst, drücke vor dem
    Antippen <b>Ich seh’s!</b>
rules-acuity-woops =
    Liegst du daneben, heißt es <b>Hoppla</b>. Du setzt aus, und die anderen suchen weiter.
rules-acuity-challenge =
    Du glaubst, es gibt keinen Treffer? Drücke <b>Wette</b>, dann haben die anderen { $time }, um
    einen zu finden. Schaffen sie es nicht, gehört das Plättchen dir, selbst wenn sie einen
    übersehen haben. Wer doch einen findet, bekommt das Plättchen und eins von deinen, falls du
    welche hast. Ein falscher Ruf ist auch jetzt ein Hoppla.
rules-acuity-win =
    Ist der Stapel leer, zählt jedes Plättchen einen Punkt. Wer die meisten hat, gewinnt. Spielt ihr
    mehrere Runden, zählt ihr die Punkte zusammen.
rules-acuity-odds =
    Nur etwa 3 von 100 Plättchen haben gar keinen Treffer. Meist wettest du also darauf, dass
    niemand schnell genug ist.
rules-acuity-look-first =
    <b>Erst schauen, dann rufen.</b> Ab deinem Ruf hast du { $show }, um „Zeigen“ zu drücken. Bis
    dahin darfst du deine Auswahl um ein Symbol verschieben und eine Drehung wählen. Hast du mit dem
    Knopf gerufen, musst du außerdem innerhalb von { $point } auf die Stelle tippen. Läuft die Zeit
    ab, ist das ein Hoppla. Im Tempo „Ruhig“ hast du mehr Zeit.
rules-acuity-callers =
    <b>Mehrere Rufe.</b> Der erste wird zuerst geprüft. Die anderen zeigen ihre Stellen verdeckt und
    warten, bis sie dran sind. Hat jemand vor dir recht, kostet dich dein Ruf nichts.
rules-acuity-challenges =
    <b>Wetten.</b> Wer gewettet hat, darf nicht rufen. Während eines Rufs oder einer anderen Wette
    kannst du nicht wetten. Rufe halten die Uhr der Wette nicht an, aber ein Ruf in letzter Sekunde
    wird noch geprüft. Heißt es währenddessen für alle anderen Hoppla, ist die Wette sofort
    gewonnen.
rules-acuity-missed =
    <b>Was haben wir übersehen?</b> Nach einer gewonnenen Wette zeigt das Spielfeld alle Treffer,
    die es gab, oder dass es keinen gab.
rules-acuity-sitting-out =
    <b>Aussetzen</b> heißt: bis zum nächsten Plättchen weder rufen noch wetten. Du bist früher
    wieder dabei, wenn keine verbundene Person mehr sucht, wenn jemand wettet und sonst niemand
    antworten könnte, oder wenn das Plättchen zwei Minuten offen liegt.
rules-acuity-flipping =
    <b>Aufdecken.</b> In jeder Runde fängt an, wer als „am jüngsten“ markiert ist, sonst die
    Spielleitung. Danach deckt auf, wer das letzte Plättchen gewonnen hat. Nach { $time } deckt es
    sich von selbst auf.
rules-acuity-rounds =
    <b>Runden.</b> Eine verlorene Wette kann dich nur ein Plättchen aus dieser Runde kosten. Für
    eine kürzere Runde kann die Spielleitung den Stapel verkleinern oder die Runde vorzeitig
    beenden.
rules-acuity-late =
    <b>Zu spät?</b> Ein Ruf oder eine Wette für ein Plättchen, das schon weg ist, schadet nicht.
rules-acuity-alone =
    <b>Allein am Tisch.</b> Sind weniger als zwei verbunden, wartet die Partie bis zu einer Minute.
    So lange wird nichts aufgedeckt, und niemand kann wetten oder ansagen.
rules-acuity-coming =
    <b>Kommen und Gehen.</b> Wer nach dem Start dazukommt, kann nur zuschauen. Reißt deine
    Verbindung ab, warten Platz und Plättchen auf dich. Gehst du endgültig oder wirst entfernt,
    zählst du nicht mehr mit und landest auf dem letzten Platz. Bleibt nur eine Person übrig, ist
    die Partie vorbei.

## Variations

rules-acuity-variations = Sechs Varianten
rules-acuity-points =
    Spielt das Standardspiel, aber ein direkter Treffer zählt 2 Punkte und ein Drehtreffer 1.
rules-acuity-points-challenge =
    Eine gewonnene Wette zählt 1 Punkt. Eine verlorene kostet dich dein Plättchen mit dem geringsten
    Wert, samt seinen Punkten.

## The race

rules-acuity-race =
    Der Stapel wird gleichmäßig verteilt, und ihr sucht alle gleichzeitig im selben Spielfeld. Wer
    zuerst alle eigenen Plättchen findet, gewinnt.
rules-acuity-race-declare =
    Ein Plättchen scheint keinen Treffer zu haben? Du kannst es <b>halten</b>. Hast du nur noch
    gehaltene, darfst du deinen Sieg <b>ansagen</b>. Die anderen haben { $time }, um eins davon zu
    finden. Schaffen sie es nicht, gewinnst du. Schaffen sie es, geht das Rennen ohne dich weiter.
rules-acuity-race-players =
    Zwei bis acht können antreten. Plättchen, die beim Verteilen übrig bleiben, kommen aus dem
    Spiel.
rules-acuity-race-private =
    Bis zu deiner Ansage sieht niemand deine Plättchen. Rufen muss auch niemand: Das Spiel prüft
    jeden Treffer sofort.
rules-acuity-race-wrong =
    Nach einem Fehlgriff setzt du 10 Sekunden aus, außer jemand hat dir den Treffer in der letzten
    Sekunde durch eine Drehung verdorben.
rules-acuity-race-hold =
    Du darfst bis zu einem Drittel deiner ausgeteilten Plättchen halten, aufgerundet.
rules-acuity-race-one =
    Es kann immer nur eine Person ansagen, und bis das entschieden ist, ruhen die Plättchen aller
    anderen.
rules-acuity-race-out =
    Verlierst du deine Ansage, bist du raus und auf dem letzten Platz. Ist nur noch eine Person im
    Rennen, gewinnt sie. Für alle anderen gilt: je weniger Plättchen übrig, desto besser der Platz.
rules-acuity-race-stuck =
    Ist kein Treffer und keine Ansage mehr möglich, endet das Rennen sofort, und wer am wenigsten
    übrig hat, gewinnt.
rules-acuity-race-idle =
    Genauso endet es nach drei Minuten ohne Treffer, damit ihr nie lange auf jemanden wartet, der
    gegangen ist. Eine Ansage wird immer zu Ende gespielt.

## The sprint

rules-acuity-sprint =
    Unsere eigene Variante, für eine Person oder für fünfzig. Ihr sucht alle gleichzeitig dasselbe
    Plättchen, und niemand ruft: Ihr zeigt eure Treffer verdeckt. Bei jedem Plättchen können alle
    punkten.
rules-acuity-sprint-points =
    <b>Früher ist besser.</b> Ein Treffer bringt 1 Punkt und 1 weiteren für jede Person, die noch
    keinen hat. Zu viert sind das 4, 3, 2 und 1. Wer die meisten Punkte hat, gewinnt.
rules-acuity-sprint-wrong =
    <b>Nach einem Fehlgriff</b> setzt du { $time } aus. Dann darfst du es wieder versuchen.
rules-acuity-sprint-end =
    <b>Ein Plättchen ist durch</b>, wenn alle, die verbunden sind, es gefunden oder gepasst haben,
    oder nach { $time }. Dann seht ihr, wer was gefunden hat. Passen bringt nichts ein und lässt
    sich nicht zurücknehmen.
rules-acuity-sprint-board =
    <b>Jedes Plättchen hat einen Treffer</b>, und das Spielfeld ändert sich nie, auch nicht nach
    einem Drehtreffer. Ihr spielt zehn Plättchen, wenn die Spielleitung keine andere Zahl wählt.
rules-acuity-sprint-host =
    <b>Die Spielleitung</b> kann ein Plättchen vorzeitig beenden oder allen 15 Sekunden mehr dafür
    geben.
rules-acuity-sprint-alone =
    <b>Spielst du allein</b>, zählt deine Gesamtzeit, und ein nicht gefundenes Plättchen zählt mit
    seinem vollen Zeitlimit. Einen Rekord gibt es nur mit zehn Plättchen, dem Spielfeld 6×6, dem
    üblichen Zeitlimit und ohne Hilfe.
rules-acuity-sprint-away =
    <b>Wer die Verbindung verliert, hält niemanden auf</b> und kann jederzeit zurückkommen. Seid ihr
    alle weg, wartet das nächste Plättchen bis zu einer Minute.

## Solitaire

rules-acuity-solitaire =
    Nur du und die Uhr: Arbeite dich durch den ganzen Stapel und versuch, deine Bestzeit zu
    schlagen. Wähle ein Spielfeld von 6×6, 5×5 oder 4×6. Ein schwieriges Plättchen darfst du
    beiseitelegen und später wieder versuchen, denn jede Drehung verändert das Spielfeld.
rules-acuity-solitaire-wrong = Jeder Fehlgriff kostet 10 Sekunden. Aufgeben kannst du jederzeit.
rules-acuity-solitaire-stuck =
    Oft haben die letzten Plättchen keinen Treffer, egal wie gut du spielst. Das Spiel sagt es dir
    dann und wertet den Stapel als geschafft.
rules-acuity-solitaire-records =
    Jede Spielfeldgröße hat eigene Bestzeiten. Eine Partie, in der du wirklich jedes Plättchen
    gefunden hast, wird eigens markiert. Wer aufgibt oder mit kleinerem Stapel spielt, stellt keinen
    Rekord auf.

## The cooperative game

rules-acuity-cooperative = Spielt Solitär als Team. Zusammen habt ihr fünf Minuten für den Stapel.
rules-acuity-cooperative-wrong =
    Alle dürfen einen Treffer zeigen oder das Plättchen beiseitelegen. Ein Fehlgriff kostet keine
    Zeit, aber du setzt 10 Sekunden aus.
rules-acuity-cooperative-host =
    Nur die Spielleitung kann für das Team aufgeben, aber die fünf Minuten laufen in jedem Fall ab.
    Mit eingeschalteter Hilfe gibt es keinen Rekord.

## Advanced Solitaire

rules-acuity-advanced =
    Du beginnst mit einem winzigen Spielfeld von zwei mal zwei. Jedes Plättchen, das du nicht
    findest, wird am Rand angelegt. Am Ende soll das Spielfeld so klein wie möglich sein.
rules-acuity-advanced-laying =
    Du entscheidest, wo und wie herum das neue Plättchen liegt, solange es mit einer Seite ein
    anderes berührt.
rules-acuity-advanced-wrong = Auch nach einem Fehlgriff wird das Plättchen angelegt.
rules-acuity-advanced-gap =
    Eine Stelle braucht alle vier Symbole und kann daher nicht über eine Lücke ragen.
rules-acuity-advanced-score =
    Dein Ergebnis ist die Zahl der Plättchen, die am Ende im Spielfeld liegen. Gibst du auf, zählt
    jedes nicht gespielte als angelegt. Weniger ist besser, und einen Rekord gibt es nur, wenn du
    den ganzen Stapel spielst.

## Help for younger players

rules-acuity-helps = Hilfe für Jüngere
rules-acuity-helps-choice =
    In der Lobby markiert die Spielleitung die Jüngeren. Sie bekommen den ersten Blick und mehr
    Zeit. Die folgenden sechs Hilfen lassen sich auch für jede Person frei kombinieren: die ersten
    drei für Jüngere, die anderen für Ältere. Die Zeiten sind die üblichen.
rules-acuity-early-title = Erster Blick
rules-acuity-early =
    Die Jüngeren sehen jedes Plättchen 5 Sekunden vor allen anderen. Auch wer zuschaut, muss warten,
    und der große Bildschirm ebenso.
rules-acuity-count-title = Bis zehn zählen
rules-acuity-count =
    Ältere warten 10 Sekunden, bevor sie rufen oder wetten dürfen, gezählt ab dem Aufdecken oder ab
    dem Ende des ersten Blicks.
rules-acuity-snatch-title = Schnappen
rules-acuity-snatch =
    Zeigen Ältere einen Treffer, ist er noch nicht gewonnen. Der Bereich ringsum leuchtet auf, und
    die Jüngeren haben 8 Sekunden, um ihn zu finden und sich das Plättchen zu schnappen. Ein
    Fehlversuch kostet nichts, und sie dürfen es wieder probieren. Schafft es niemand, bekommt es
    die ältere Person.
rules-acuity-more-time-title = Mehr Zeit
rules-acuity-more-time =
    Nach dem Ruf haben Jüngere dreimal so lange, um auf die Stelle zu tippen und sie zu zeigen.
    Diese Hilfe stammt von uns.
rules-acuity-rim-title = Ohne Rand
rules-acuity-rim = Der äußere Ring von Symbolen ist für Ältere tabu.
rules-acuity-kind-title = Nur eine Art
rules-acuity-kind =
    Ältere dürfen entweder nur direkte Treffer oder nur Drehtreffer zeigen. An einer Stelle, die
    auch ohne Drehung passt, zählt eine Drehung nicht.
rules-acuity-helps-refused =
    Versuchst du etwas, das eine Hilfe verbietet, sagt dir das Spiel nur den Grund. Das ist kein
    Hoppla, und dein Ruf wird zurückgenommen, sodass du wieder rufen darfst.
rules-acuity-helps-where =
    Alle sechs Hilfen gelten im Standardspiel und in der Variante „Punkte“. Die letzten beiden
    gelten auch in „Rennen“, „Kooperativ“ und „Sprint“.
rules-acuity-helps-sprint =
    Den ersten Blick gibt es auch im Sprint, und die Uhr des Plättchens startet, sobald alle es
    sehen. Hat ein Plättchen keinen Treffer, der dir erlaubt ist, musst du passen.
rules-acuity-helps-once =
    Dein Ruf wird nur einmal pro Plättchen zurückgenommen. Beim zweiten Mal erfährst du zwar auch
    den Grund, aber dein Ruf gilt: Zeig einen erlaubten Treffer, bevor die Uhr abläuft.
rules-acuity-helps-challenge = Während des ersten Blicks kann niemand wetten.
rules-acuity-helps-snatch =
    Jüngere, die aussetzen oder selbst gewettet haben, dürfen nicht schnappen.

## Fair calls

rules-acuity-fair = Faire Rufe
rules-acuity-fair-timing =
    Langsames WLAN soll dich kein Plättchen kosten. Ein Ruf, eine Wette oder ein Treffer im Sprint
    zählt ab dem Moment, in dem du drückst, auch wenn der Weg zu uns bis zu 0,3 Sekunden dauert. Die
    Spielleitung kann das ausschalten.
rules-acuity-fair-limit =
    Mehr Zeit holt auch nicht heraus, wer die eigene Verbindung absichtlich bremst.
rules-acuity-fair-margin = War ein Ruf knapp, erfährst du, wie knapp.

## Rated games

rules-acuity-unrated-help = Eine Hilfe für Jüngere ist im Einsatz.
rules-acuity-unrated-clock =
    Die Zeit zum Antippen, zum Zeigen, für eine Wette, eine Ansage oder ein Plättchen im Sprint ist
    kürzer als üblich.
rules-acuity-too-fast =
    Findet jemand fünf oder mehr Plättchen und braucht dafür meist weniger als eine halbe Sekunde,
    nehmen wir an, dass ein Programm gesucht hat.
