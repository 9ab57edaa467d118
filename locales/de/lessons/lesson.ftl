lesson-label = Einführung
lesson-steps = Schritte
lesson-step = Schritt { $number } von { $count }.
lesson-passed = Geschafft:
lesson-next = Weiter
lesson-ready = Du bist bereit!
lesson-again = Noch mal
lesson-done = Fertig
