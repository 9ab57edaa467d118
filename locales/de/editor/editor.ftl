## Marks

editor-mark = Hinweis { $value }
editor-back = Zurück
editor-no-mark = Kein Hinweis
editor-cross-out = Streichen
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-keys =
    Tasten: Eine Ziffer oder der Buchstabe einer Farbe (E für Gelb, G für Grün) setzt den Hinweis, -
    überspringt. Für eine durchgestrichene 3 tippe x3, oder 3x und die Leertaste. Pfeile bewegen,
    Entf löscht, Strg+Z macht rückgängig, Strg+Y wiederholt.

## What a screen reader says of a border

editor-square = Zeile { $row }, Spalte { $column }
editor-bare-border = Zwischen { $first } und { $second }: kein Hinweis
editor-marked-border =
    { $crossed ->
        [true] Zwischen { $first } und { $second }: nicht { $value }
       *[false] Zwischen { $first } und { $second }: { $value }
    }

## How many solutions the grid has

editor-begin =
    Wähle einen Hinweis für die eingekreiste Grenze oder überspring sie. Du kannst jede Grenze
    antippen.
editor-checking = Wird geprüft …
editor-one-solution = Eine Lösung. Stufe: { $level }.
editor-several-solutions =
    Noch mehrere Lösungen. Zwei davon unterscheiden sich in den umrandeten Feldern.
editor-no-solution = Keine Lösung. Die eingekreisten Hinweise können nicht alle stimmen.
editor-not-checked =
    Der Server ist nicht erreichbar. Das Gitter wird geprüft, sobald er wieder da ist.

## Grids

editor-size = Größe
editor-grids = Gitter
editor-grid = Gitter { $number }
editor-add-grid = Neues Gitter
editor-remove-grid = Dieses entfernen
editor-ask-resize = Eine andere Größe löscht die Hinweise dieses Gitters.
editor-ask-remove = Gitter { $number } entfernen?

## Saving and drafts

editor-title = Titel
editor-untitled = Ohne Titel
editor-save = Heft speichern
editor-save-as-new = Als neues Heft speichern
editor-saving = Wird gespeichert …
editor-sign-in = Anmelden
editor-discard = Entwurf verwerfen
editor-ask-discard = Diesen Entwurf verwerfen? Alles, was du nicht gespeichert hast, geht verloren.
editor-drafts = Deine offenen Entwürfe
editor-other-tab = Dieser Entwurf wurde in einem anderen Tab gespeichert oder verworfen.
editor-draft-not-kept =
    Dieser Browser kann deinen Entwurf nicht aufbewahren. Speichere ihn, bevor du gehst.
editor-not-saved =
    Der Server hat nicht geantwortet. Deine Gitter sind noch da, versuch es gleich noch mal.
editor-not-yours =
    Dieses Heft wurde gelöscht, oder du darfst es nicht mehr ändern. Deine Gitter kannst du als
    neues Heft speichern.
editor-changed-elsewhere =
    Dieses Heft wurde inzwischen woanders geändert. Speichere deine Gitter als neues Heft, um beides
    zu behalten, oder verwirf deinen Entwurf, um die andere Fassung zu sehen.
editor-signed-out = Du wurdest abgemeldet, kannst deine Gitter aber als Gast speichern.
editor-signed-out-draft-waits =
    Du wurdest abgemeldet. Dein Entwurf wartet auf der Seite „Hefte“, während du dich anmeldest. Du
    kannst ihn auch als Gast speichern.
