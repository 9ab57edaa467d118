## The library

library-heading = Hefte
library-yours = Deine
library-ready-made = Fertige Hefte
library-make = Selbst machen
library-generate-one = Eins erzeugen
library-level = Stufe
library-climbing = Steigend
library-generate = Erzeugen
library-generating = Wird erzeugt
library-progress =
    Wir mischen Farbe: { $made } von { $count } { $count ->
        [one] Gitter
       *[other] Gittern
    }
library-open = Heft öffnen
library-import-one = Eins importieren
library-file = Eine Text-, CSV- oder TSV-Datei
library-paste = Oder hier einfügen
library-import = Importieren
library-copy-one = Eins vom Papier abtippen
library-about-editor =
    Tippe auf jede Grenze und gib ihr ihren Hinweis. Der Editor sagt dir laufend, ob das Gitter
    genau eine Lösung hat, und wo du sonst suchen musst.
library-open-editor = Editor öffnen
library-no-grids = Verlange mindestens ein Gitter.
library-full = Du hast schon { $most } Hefte. Lösche erst eins.

## One magazine

magazine-size = { $count } Gitter { $size }×{ $size }
magazine-contents =
    { $levels ->
        [1] { $sizes }, { $easiest }
       *[other] { $sizes }, { $easiest } bis { $hardest }
    }
magazine-contents-and-solved = { $contents }. Du hast { $solved } gelöst.
magazine-title = Titel
magazine-grid = Gitter { $number }
magazine-level = { CAPITALIZED($level) }
magazine-best = Bestzeit { $time }
magazine-relax = In Ruhe
magazine-relax-together = In Ruhe zusammen
magazine-race-it = Als Rennen
magazine-print = Drucken
magazine-export = Exportieren
magazine-edit = Bearbeiten
magazine-edit-copy = Kopie bearbeiten
magazine-rename-or-delete = Umbenennen oder löschen
magazine-rename = Umbenennen
magazine-delete = Dieses Heft löschen
magazine-about-deleting =
    Löschen lässt sich nicht rückgängig machen. Wer dieses Heft sonst schon gespielt hat, behält es
    samt Fortschritt.
magazine-whose-progress = Wessen Fortschritt
magazine-tally = { $solved } von { $count }
magazine-alone = Allein: { $tally }
magazine-with =
    { $more ->
        [0] Mit { $names }: { $tally }
       *[other] Mit { $names } und noch { $more }: { $tally }
    }
magazine-carry-on =
    Zum Weitermachen drücke „{ magazine-relax-together }“ und starte mit denselben Leuten.
magazine-unknown = Dieses Heft gibt es nicht. Vielleicht wurde es gelöscht.
magazine-not-yours = Ein Heft kann nur ändern, wem es gehört.
magazine-no-longer-yours = Du darfst dieses Heft nicht mehr ändern.
magazine-changed = Dieses Heft wurde geändert, nachdem du angefangen hast.

## The booklet

booklet-back = Zurück zum Heft
booklet-how-to-play = So geht’s
booklet-rules =
    Gib jedem Feld eine Zahl und eine Farbe, und verwende jedes Paar genau einmal. Eine Zahl
    zwischen zwei Feldern ist ihre Summe, eine Farbe ihre Mischung. In Zeilen und Spalten darf sich
    alles wiederholen.
booklet-crossed = Durchgestrichen heißt falsch: Diese Summe ist nicht 5.
booklet-aid = Spielhilfe für { $size }×{ $size }
booklet-paints = { $first } bis { $last }; { $colors }
booklet-letters = { $letters }.
booklet-tally = Streich jedes Paar ab, sobald du es verwendest.
booklet-solutions = Lösungen
booklet-solution = Lösung { $number }

## The editor's page, and what the server tells it

editor-page = Editor
editor-heading = Heft-Editor
editor-leave = Zurück zu den Heften
editor-needs-scripts =
    Der Editor braucht JavaScript. Du kannst stattdessen <a href="{ $address }">ein Heft als Text
    eingeben</a>.
editor-too-hard = Dieses Gitter zu prüfen dauert zu lange.
editor-shared-border = Jeder Hinweis braucht eine eigene Grenze.
editor-impossible-mark = In einem Gitter dieser Größe gibt es keinen solchen Hinweis.
