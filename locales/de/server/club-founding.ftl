## Your clubs

clubs-title = Clubs
clubs-yours = Deine Clubs
clubs-between-nights = Tabelle und Abende deines Clubs
clubs-night-is-on = Ein Abend läuft.
clubs-pitch =
    Ihr spielt jede Woche in derselben Runde? Ein Club führt eine Tabelle über eure Abende, vergibt
    jede Saison einen Titel und hat eine Adresse, die immer zum heutigen Raum führt.
clubs-how-to-join = Um einem Club beizutreten, frag seine Orga nach dem Einladungslink.

## Founding

clubs-found-one = Club gründen
clubs-name = Name des Clubs
clubs-name-example = Die Donnerstagspinsel
clubs-public = Partien öffentlich machen
clubs-public-note =
    Dann können alle sehen, wer gespielt und gewonnen hat, und die Partien zählen für die Ranglisten
    dieses Servers. Sonst bleiben sie im Club. Das lässt sich nie mehr ändern.
clubs-found = Club gründen
club-found-on-night = Daraus einen Club machen
clubs-group =
    { $n ->
        [one] Du übernimmst die Orga und bist das erste Mitglied:
       *[other] Du übernimmst die Orga, und diese { $n } Personen werden Mitglieder:
    }
clubs-first-night-public =
    Dieser Abend wird der erste des Clubs. Seine Ergebnisse sind und bleiben öffentlich.
clubs-first-night-private =
    Dieser Abend wird der erste des Clubs. Ihn sieht nur, wer mitgespielt hat oder Mitglied ist.
refused-not-your-night = Nur wer den Abend geleitet hat, kann aus der Gruppe einen Club machen.
refused-too-many-clubs =
    Du bist schon in { $most } Clubs. Verlass einen, bevor du einen neuen gründest.
refused-rate-clubs-a-player = Es gab zu viele neue Clubs. Versuch es in ein paar Minuten wieder.
refused-rate-clubs-an-address =
    Aus diesem Netzwerk kamen zu viele neue Clubs. Versuch es in ein paar Minuten wieder.

## The invitation

clubs-invited-private = Du bist in diesen Club eingeladen. Fremde können seine Abende nicht sehen.
clubs-invited-public =
    Du bist in diesen Club eingeladen. Seine Partien und Ergebnisse sind öffentlich.
clubs-join = Club beitreten
clubs-new-phone =
    Schon Mitglied auf einem anderen Handy? Tritt auch hier bei, dann kann die Orga deinen Verlauf
    wieder zusammenführen.
refused-unknown-invitation =
    Diese Einladung ist vertippt oder wurde ersetzt. Frag die Orga nach dem neuen Link.
refused-rate-wrong-club-links-an-address =
    Aus diesem Netzwerk kamen zu viele falsche Clublinks. Versuch es in ein paar Minuten wieder.

## The lasting address

clubs-no-night = Noch läuft kein Abend
clubs-keep-page-open =
    Lass diese Seite offen. Sie bringt dich in den Raum, sobald ein Mitglied den Abend beginnt.
clubs-start-from-new-phone = Mitglied mit neuem Handy? Im Raum kannst du sagen, wer du bist.
clubs-played-before =
    Schon mal hier gespielt? Nimm Platz und sag dann, wer du bist. Oder <a href="{ $address }">nutze
    Rückkehr-Code oder Passwort</a>.
clubs-nobody-has-started = Noch läuft kein Abend. Beginne ihn oder warte hier, bis es jemand tut.
clubs-start-night = Abend beginnen
clubs-see-page = Zur Clubseite
clubs-scan = Scannen und heute mitspielen
refused-unknown-club-address = Kein Club hat diese Adresse. Prüfe sie auf Tippfehler.
