trial-checking = Wird geprüft …
trial-not-right = Stimmt noch nicht: +30 s
trial-give-up-note =
    Du siehst die Lösung, bekommst aber keine Zeit und kannst dieses Gitter nicht fortsetzen.
trial-watching = Du schaust bei einem Zeitrennen zu.
trial-show-wrong =
    { $n ->
        [0] Gegen die Uhr!
        [one] { $n } falsche Meldung
       *[other] { $n } falsche Meldungen
    }
trial-solved = Gelöst in { $time }!
trial-time-up = Die Zeit ist um
trial-unsolved = Diesmal nicht
trial-no-time = Nicht jedes Gitter wurde gelöst
trial-penalties =
    { $n ->
        [0] Gleich beim ersten Mal richtig.
        [one] Darin stecken 30 s für eine falsche Meldung.
       *[other] Darin stecken je 30 s für { $n } falsche Meldungen.
    }
