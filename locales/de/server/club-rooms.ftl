unrated-players-only =
    Die Ergebnisse sieht nur, wer hier mitspielt, daher zählen sie für keine Rangliste.
refused-audience-fixed =
    Hier wurde schon gespielt, daher steht fest, wer die Ergebnisse sieht. Öffne einen neuen Raum,
    um neu zu wählen.
refused-audience-of-club = Im Raum eines Clubs bestimmt der Club, wer die Ergebnisse sieht.
refused-listing-private-room =
    Die Ergebnisse dieses Raums sind nicht öffentlich, daher kann er Fremden nicht angezeigt werden.
refused-season-not-member =
    Die Spielleitung kann die Saison nur zeigen, wenn sie Mitglied im Club ist.
refused-visitor-answered = Jemand anderes aus der Orga hat für diese Person schon geantwortet.
refused-rate-claims-a-player =
    Das sind viele Namen! Sag der Orga, wer du bist, oder versuch es in ein paar Minuten wieder.
