## In the lobby

acuity-pitch-sprint =
    Alle suchen gleichzeitig jedes Plättchen. Je früher du es findest, desto mehr Punkte.
sprint-offer = Große Gruppe? Im Sprint spielen alle bei jedem Plättchen mit.
sprint-offer-accept = Zum Sprint wechseln
sprint-end-tile = Plättchen beenden
sprint-end-tile-ask = Plättchen beenden?
sprint-how-show =
    Tippe auf die Stelle und drücke „Zeigen“. Wo, sehen die anderen erst am Ende. Liegst du daneben,
    setzt du 3 Sekunden aus. Du findest nichts? Passe und warte aufs nächste Plättchen.
sprint-how-score =
    Ein Treffer bringt 1 Punkt und 1 weiteren für jede Person, die noch keinen hat. Allein spielst
    du gegen die Uhr, und ein nicht gefundenes Plättchen kostet seine volle Zeit.
sprint-how-keys =
    Tasten: Pfeile bewegen, { $turn } dreht ein Plättchen, die Leertaste zeigt, mit { $second }
    passt du.
sprint-set-tile = Pro Plättchen
