rankings-provisional = Vorläufig
rankings-nobody-ranked = Noch ist niemand platziert. Der erste Platz ist zu haben.
rankings-how-question = Wie komme ich in die Rangliste?
rankings-how =
    Beende { $games } gewertete Partien, davon { $proving } gegen erfahrene Leute, und zwar gegen
    { $opponents } verschiedene. Als erfahren gilt, wer { $establishing } gewertete Partien gegen
    mindestens { $people } Personen gespielt hat; zu viert schafft ihr das an einem Abend. Kurze
    Partien zählen anteilig.
rankings-own-rank = { $rank } Platz

## What a provisional player lacks

rankings-lacks-games =
    { $n ->
        [one] Noch eine volle Partie bis zur Platzierung.
       *[other] Noch { $n } volle Partien bis zur Platzierung.
    }
rankings-lacks-any-games =
    { $n ->
        [one] Noch eine Partie bis zur Platzierung.
       *[other] Noch { $n } Partien bis zur Platzierung.
    }
rankings-lacks-proof =
    { $n ->
        [one] Noch eine volle Partie gegen Erfahrene bis zur Platzierung.
       *[other] Noch { $n } volle Partien gegen Erfahrene bis zur Platzierung.
    }
rankings-lacks-opponents =
    { $n ->
        [one] Noch eine erfahrene Person als Konkurrenz bis zur Platzierung.
       *[other] Noch { $n } erfahrene Leute als Konkurrenz bis zur Platzierung.
    }
rankings-lacks-both =
    { $games ->
        [one] Noch eine volle Partie
       *[other] Noch { $games } volle Partien
    } und { $opponents ->
        [one] eine erfahrene Person als Konkurrenz
       *[other] { $opponents } erfahrene Leute als Konkurrenz
    } bis zur Platzierung.

## After a rated game

rank-change-lacking = { $points } · { $lack }
rank-change-first = { $points } · Jetzt auf dem { $rank } Platz
rank-change-up = { $points }, um { $n } hoch auf den { $rank } Platz
rank-change-down = { $points }, um { $n } runter auf den { $rank } Platz
rank-change-none = { $points }, weiter auf dem { $rank } Platz
