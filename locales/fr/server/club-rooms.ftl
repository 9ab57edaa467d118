### Clubs and privacy in a live room.

unrated-players-only = Seuls les joueurs de cette salle voient ses résultats, qui ne comptent donc dans aucun classement.
refused-audience-fixed = Une partie a déjà été jouée ici : on ne peut plus changer qui voit les résultats. Ouvrez une nouvelle salle pour choisir à nouveau.
refused-audience-of-club = Dans la salle d’un club, c’est le club qui décide qui voit les résultats.
refused-listing-private-room = Les résultats de cette salle ne sont pas publics : elle ne peut donc pas être proposée à des inconnus.
refused-season-not-member = Seul un hôte membre du club peut en afficher la saison.
refused-visitor-answered = Un autre organisateur a déjà répondu pour cette personne.
refused-rate-claims-a-player = Cela fait beaucoup de noms ! Dites à un organisateur qui vous êtes, ou réessayez dans quelques minutes.
