## Settings that do not go together

invalid-magazine-and-grids = Wähle ein gespeichertes Heft oder Gitter und Stufe, aber nicht beides.
invalid-plan = Schreib die Gitter als Größen und Anzahlen, etwa 3x3:4,4x4:2.
invalid-plan-size = Ein Gitter der Größe { $size } gibt es nicht: Die Größen sind 3×3, 4×4 und 5×5.
invalid-plan-none = Verlange mindestens ein { $size }×{ $size }-Gitter oder lass diese Größe weg.
invalid-plan-too-long = Ein neues Heft fasst höchstens { $most } Gitter.
invalid-pile = Bei diesem Spielfeld bleiben höchstens { $most } Plättchen für den Stapel.
invalid-race-pile = Ein Rennen braucht pro Person ein Plättchen.
invalid-sprint-pile = Ein Sprint hat höchstens { $most } Plättchen.
invalid-rounds = Mehrere Runden gibt es nur im Standardspiel und in der Variante „Punkte“.
invalid-helps = Niemand kann zugleich auf direkte Treffer und auf Drehtreffer beschränkt sein.

invalid-field = Das Feld „{ $name }“
invalid-whole = Der Inhalt

## Fields

invalid-json = Der Inhalt ist kein gültiges JSON.
invalid-extra = Ein Feld namens „{ $name }“ gibt es nicht.
invalid-missing = { $field } fehlt.
invalid-choice = { $field } muss { $choices } sein.
invalid-other =
    { $english ->
       *[other] { $field } ist ungültig.
    }

## Kinds of value

invalid-boolean = { $field } muss ein Wahrheitswert sein.
invalid-boolean-text =
    { $field } muss ein Wahrheitswert sein; die Eingabe lässt sich nicht so lesen.
invalid-integer = { $field } muss eine ganze Zahl sein.
invalid-integer-text = { $field } muss eine ganze Zahl sein; der Text lässt sich nicht so lesen.
invalid-integer-size = { $field } ist zu lang für eine ganze Zahl.
invalid-fraction = { $field } muss eine ganze Zahl ohne Nachkommastellen sein.
invalid-number = { $field } muss eine Zahl sein.
invalid-infinite = { $field } muss eine endliche Zahl sein.
invalid-string = { $field } muss ein Text sein.
invalid-unicode = { $field } muss ein gültiger Unicode-Text sein.
invalid-list = { $field } muss eine Liste sein.
invalid-array = { $field } muss ein Array sein.
invalid-object = { $field } muss ein Objekt sein.
invalid-dictionary = { $field } muss ein Dictionary sein.
invalid-model = { $field } muss ein Dictionary oder eine Instanz von { $model } sein.
invalid-fields = { $field } muss ein Dictionary oder ein Objekt mit Feldern sein.

## Limits

invalid-above = { $field } muss größer als { NUMBER($limit, useGrouping: 0) } sein.
invalid-at-least = { $field } muss mindestens { NUMBER($limit, useGrouping: 0) } sein.
invalid-below = { $field } muss kleiner als { NUMBER($limit, useGrouping: 0) } sein.
invalid-at-most = { $field } darf höchstens { NUMBER($limit, useGrouping: 0) } sein.
invalid-pattern = { $field } muss zum Muster „{ $pattern }“ passen.
invalid-long-string = { $field } darf höchstens { NUMBER($limit, useGrouping: 0) } Zeichen haben.
invalid-too-many-keys = { $field } darf höchstens { NUMBER($limit, useGrouping: 0) } Einträge haben.

invalid-too-few =
    { $field } muss mindestens { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] Eintrag
       *[other] Einträge
    } haben, nicht { NUMBER($length, useGrouping: 0) }.
invalid-too-many =
    { $field } darf höchstens { NUMBER($limit, useGrouping: 0) } { $limit ->
        [one] Eintrag
       *[other] Einträge
    } haben, nicht { NUMBER($length, useGrouping: 0) }.
