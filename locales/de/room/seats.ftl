seat-awaiting = Fast drin!
seat-awaiting-note = Wir warten, bis { $name } dich einlässt. Lass diese Seite offen.
seat-admitted = Du bist drin!
seat-your-name = Hier heißt du <b>{ $name }</b>.
seat-more-time = Alle bekommen mehr Zeit!
seat-sit-out =
    { $isHost ->
        [true] Nur leiten, nicht spielen
       *[false] Nächste Partie aussetzen
    }
seat-play-next = Wieder mitspielen
seat-stay-out = Weiter zuschauen
seat-sitting-out = Du setzt aus.
seat-wished = Du spielst die nächste Partie mit.
seat-spectators = Nur am Zuschauen:
seat-tag-watching = schaut zu
