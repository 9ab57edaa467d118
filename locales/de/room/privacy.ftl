privacy-public = Die Ergebnisse sind öffentlich, mit Namen.
privacy-players = Nur wer hier mitspielt, sieht die Ergebnisse.
privacy-club = Nur Mitglieder von { $club } und der heutige Besuch sehen die Ergebnisse.
privacy-public-club = Die Ergebnisse sind öffentlich und zählen für { $club }.
privacy-counts-in-club = Diese Partie zählt nur für die Rangliste des Clubs.
privacy-counts-partly-in-club =
    Diese Partie ist kurz und zählt daher zu { $percent } %, und nur für die Rangliste des Clubs.
club-tools-failed = Der Club dieses Raums wurde nicht geladen. Lade die Seite neu.
