attempt-title = Tagesrätsel
attempt-leave =
    Das ist dein einziger Versuch, und er zählt dann weder für die Tabelle noch für deine Serie.
    Willst du später weitermachen, schließ einfach diese Seite. Die Uhr läuft weiter.
attempt-leave-past = Dein Versuch für diesen Tag endet ohne Zeit, und einen zweiten gibt es nicht.

## Where it stands

attempt-rank =
    { $isToday ->
        [true] Heute bisher { $place } Platz von { $of }
       *[false] An dem Tag { $place } Platz von { $of }
    }
attempt-first =
    { $isToday ->
        [true] Heute war niemand vor dir fertig
       *[false] An dem Tag hast nur du es geschafft
    }
attempt-uncounted = Dieses Rätsel ist von einem früheren Tag und zählt weder für Tabelle noch Serie.
attempt-no-time = Ohne Zeit kommt dieser Versuch nicht in die Tabelle.
attempt-unlisted = Diese Zeit steht nicht in der Tabelle.
attempt-too-fast =
    Das ist schneller, als wir es einem Menschen zutrauen, und steht daher am Ende der Tabelle.
attempt-new-best = Neue Bestzeit für diese Art Rätsel! Die alte war { $time }.
attempt-best-stands = Deine Bestzeit für diese Art Rätsel ist { $time }.
attempt-other-counts = Schaffst du heute das andere Rätsel, zählt das noch für deine Serie.
attempt-streak =
    { $n ->
        [one] Tag 1 deiner Serie. Mach morgen zwei daraus!
       *[other] Das ist eine Serie von { $n } Tagen!
    }
attempt-next-in =
    { $hours ->
        [0] Neue Rätsel gibt es in weniger als einer Stunde.
        [one] Neue Rätsel gibt es in etwa { $hours } Stunde.
       *[other] Neue Rätsel gibt es in etwa { $hours } Stunden.
    }
attempt-name = Dein Name für die Tabelle

## Sharing

attempt-share = Teilen
attempt-share-title = Dein Ergebnis
attempt-share-note = Es verrät nichts.
attempt-copy = Kopieren
attempt-copied = Kopiert. Füg es ein, wo du magst.
attempt-copy-yourself = Kopiere den markierten Text.
attempt-send = Senden …

## Where to go from here

attempt-table =
    { $isToday ->
        [true] Tabelle von heute
       *[false] Tabelle von damals
    }
attempt-past-days = Frühere Tage
attempt-other = Weiter: { $game }
attempt-other-today = { $game } von heute
attempt-play-now = Jetzt spielen
