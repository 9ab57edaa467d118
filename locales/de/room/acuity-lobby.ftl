## Each variation in a sentence

acuity-pitch-standard =
    Ein Plättchen nach dem anderen: Wer zuerst ruft und den Treffer zeigt, gewinnt es.
acuity-pitch-points =
    Ein Plättchen nach dem anderen. Ein Treffer bringt 2 Punkte, mit Drehung nur 1.
acuity-pitch-race = Alle bekommen eigene Plättchen. Wer sie zuerst alle findet, gewinnt.
acuity-pitch-cooperative = Schafft gemeinsam den ganzen Stapel in fünf Minuten.
acuity-pitch-solitaire = Schaff allein den ganzen Stapel und schlag deine Bestzeit.
acuity-pitch-advanced-solitaire =
    Jedes Plättchen, das du nicht findest, wird angelegt. Halte das Spielfeld klein.

## How to play

acuity-how-find =
    Finde die vier Symbole des Plättchens dort, wo zwei oder vier Plättchen aneinanderstoßen.
    Gedreht zählt, gespiegelt nicht.
acuity-how-turn =
    Vorher darfst du ein Plättchen an dieser Stelle um ein Viertel drehen: Tippe auf die Stelle und
    dann auf das Symbol daneben, das hineinwandern soll.
acuity-how-call =
    Tippe auf die Stelle, um zu rufen, und drücke dann „Zeigen“. Oder drücke erst „Ich seh’s!“ und
    tippe sofort auf die Stelle. Liegst du daneben, setzt du bei diesem Plättchen aus.
acuity-how-challenge =
    Sicher, dass es keinen Treffer gibt? Dann wette! Das Plättchen gehört dir, außer jemand findet
    rechtzeitig einen und bekommt dann noch eins von deinen dazu.
acuity-how-keys =
    Tasten: Pfeile bewegen den Cursor, { $turn } dreht ein Plättchen, die Leertaste ruft und zeigt,
    { $challenge } wettet.
acuity-how-show =
    Tippe auf die Stelle und drücke „Zeigen“. Tasten: Pfeile bewegen, { $turn } dreht, die Leertaste
    zeigt, { $next } nimmt das nächste Plättchen, { $second } ist der kleine Knopf.
acuity-how-race =
    Halte ein Plättchen, wenn du glaubst, dass es keinen Treffer hat. Hast du nur noch gehaltene,
    sag den Sieg an: Du gewinnst, wenn niemand rechtzeitig eins davon findet.
acuity-how-cooperative =
    Alle dürfen zeigen und beiseitelegen. Nach einem Fehlgriff setzt du 10 Sekunden aus.
acuity-how-solitaire =
    Leg ein Plättchen beiseite und versuch es wieder, wenn sich das Spielfeld verändert hat. Ein
    Fehlgriff kostet 10 Sekunden.
acuity-how-advanced =
    Ohne Treffer legst du das Plättchen beliebig gedreht ans Spielfeld an. Nach einem Fehlgriff
    auch.

## Settings

acuity-set-variation = Variante
acuity-set-usual-rules = Übliche Regeln
acuity-set-board = Spielfeld
acuity-set-pile = Plättchen
acuity-set-whole-pile = Ganzer Stapel
acuity-set-rounds = Runden

## Settings that are clocks

acuity-mind-the-clock =
    <b>Achte auf die Uhr:</b> Tippst du auf eine Stelle, hast du { $show } s für „Zeigen“. Nach „Ich
    seh’s!“ hast du { $point } s zum Antippen.
acuity-set-point = Zum Antippen
acuity-set-show = Zum Zeigen
acuity-set-challenge = Bei einer Wette
acuity-set-pause = Zwischen Plättchen
acuity-set-early-look = Erster Blick
acuity-set-count = Bis zehn zählen
acuity-set-snatch = Schnappen

## Helps, as they are listed beside a player's name

acuity-youngest = am jüngsten
acuity-tag-early-look = erster Blick
acuity-tag-snatch = schnappen
acuity-tag-count-to-ten = zählt bis zehn
acuity-tag-no-outside-edge = ohne Rand
acuity-tag-natural-only = ohne Drehen
acuity-tag-turning-only = muss drehen

## Helps, as the host gives them to one player

acuity-if-younger = Für Jüngere
acuity-if-older = Für Ältere
acuity-make-youngest = <b>{ acuity-youngest }</b>: deckt zuerst auf
acuity-help-early-look = <b>{ acuity-tag-early-look }</b>: sieht jedes Plättchen vor den anderen
acuity-help-snatch = <b>{ acuity-tag-snatch }</b>: darf Älteren den Treffer wegschnappen
acuity-help-count-to-ten = <b>{ acuity-tag-count-to-ten }</b>: darf anfangs nicht rufen
acuity-help-no-outside-edge =
    <b>{ acuity-tag-no-outside-edge }</b>: darf den äußeren Rand nicht nutzen
acuity-help-natural-only = <b>{ acuity-tag-natural-only }</b>: darf kein Plättchen drehen
acuity-help-turning-only = <b>{ acuity-tag-turning-only }</b>: darf nur Drehtreffer zeigen
