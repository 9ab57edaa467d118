## Racing a finished game again

refused-no-recording =
    Ein neues Rennen gibt es nur bei Speed Painting und beim Sprint von Acuity, und nur, wenn jemand
    die Partie hier gespielt hat.
ghosts-race = Gegen die Geister
ghosts-in-game =
    Ein Geist ist die Aufzeichnung davon, wie jemand in einer früheren Partie wirklich gespielt hat.

## The rules page

rules-ghosts = Geister
rules-ghosts-what =
    <b>Tritt gegen eine Aufzeichnung an.</b> Eine beendete Partie Speed Painting oder ein
    Acuity-Sprint lässt sich von der Seite der Partie aus noch einmal spielen. Bis zu { $most } der
    Mitspielenden kehren als Geister zurück, die genau wie damals vorankommen, patzen und fertig
    werden. Bots bleiben draußen, und jede Zeit zählt ab dem Moment, in dem die Person das Gitter
    oder Plättchen sah.
rules-ghosts-pace =
    <b>In deinem Tempo.</b> Du kannst auch nach allen Geistern noch fertig werden, und bist du
    fertig, wartest du auf keinen. Im Zeitrennen enthält die Zeit eines Geists seine Strafzeiten.
rules-ghosts-unrated =
    <b>Nur zum Spaß.</b> Das Rennen wird nicht gewertet, bringt keinen Rekord und ändert nichts für
    die Aufgezeichneten.
