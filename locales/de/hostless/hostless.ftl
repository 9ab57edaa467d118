hostless-starts-in = Sekunden bis zum Start
hostless-starting = Deine Partie wird vorbereitet …

## A rematch

hostless-rematch = Revanche
hostless-asked = Du bist dabei
hostless-wants-rematch =
    { $n ->
        [one] { $names } will eine Revanche. Sie beginnt in { $seconds } s.
       *[other] { $names } wollen eine Revanche. Sie beginnt in { $seconds } s.
    }
hostless-waiting-for-others =
    { $n ->
        [0] Kommt in { $seconds } s niemand dazu, spielst du gegen Bots oder Aufzeichnungen.
       *[other] Die Revanche beginnt in { $seconds } s oder sobald alle dabei sind.
    }

## Choosing a name

hostless-name-save = Speichern
hostless-name-not-saved =
    Dein Name wurde nicht gespeichert. Prüfe deine Verbindung und versuch es noch mal.
