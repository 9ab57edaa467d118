rules-acrylogic-time-trial =
    <b>Im Zeitrennen</b>, etwa beim Gitter des Tages, malst du allein gegen die Uhr. Nach einer
    falschen Meldung erfährst du nur, dass sie falsch ist, bekommst { $penalty } Strafzeit und
    malst weiter.
recap-trial-solved =
    { $n ->
        [0] Gelöst in { $time }, gleich beim ersten Mal.
        [one] Gelöst in { $time }, mit 30 s für eine falsche Meldung.
       *[other] Gelöst in { $time }, mit je 30 s für { $n } falsche Meldungen.
    }
recap-trial-unsolved =
    { $why ->
        [time] Die Zeit lief ab, bevor dieses Gitter gelöst war.
        [gave-up] Dieses Gitter wurde aufgegeben.
       *[other] Dieses Gitter blieb ungelöst.
    }
replay-announces-wrong = { $name } meldet ein falsches Gitter, das kostet { $n } s.
replay-trial-wrong =
    { $n ->
        [0] keine falsche Meldung
        [one] { $n } falsche Meldung
       *[other] { $n } falsche Meldungen
    }
