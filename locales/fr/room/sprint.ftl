## In the lobby

acuity-pitch-sprint =
    Tout le monde cherche la même tuile. Plus vous la trouvez tôt, plus vous marquez.
sprint-offer = Du monde ? En sprint, chaque tuile est pour tous.
sprint-offer-accept = Passer en Sprint
sprint-end-tile = Arrêter cette tuile
sprint-end-tile-ask = Arrêter cette tuile ?
sprint-how-show =
    Touchez l’emplacement, puis « Montrer » : personne ne le voit avant la fin de la tuile. Une
    erreur vous met sur la touche pendant 3 secondes. Vous séchez ? Passez, et attendez la suivante.
sprint-how-score =
    Une correspondance vaut 1 point, plus 1 par personne qui n’en a pas encore. En solo, vous jouez
    contre la montre, et une tuile non trouvée coûte tout son temps.
sprint-how-keys =
    Clavier : les flèches déplacent, { $turn } fait pivoter, Espace montre, { $second } passe.
sprint-set-tile = Pour chaque tuile
