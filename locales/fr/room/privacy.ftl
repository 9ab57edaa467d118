### Who sees a room's results, and where its games are rated.

privacy-public = Les résultats sont publics, avec les noms.
privacy-players = Seuls les joueurs de la salle voient les résultats.
privacy-club = Seuls les membres de « { $club } » et les visiteurs du soir voient les résultats.
privacy-public-club = Les résultats sont publics, et comptent pour « { $club } ».
privacy-counts-in-club = Cette partie compte pour le classement du club, et nulle part ailleurs.
privacy-counts-partly-in-club = Cette partie est courte : elle compte pour { $percent } % d’une partie entière, au classement du club seulement.
club-tools-failed = Impossible de charger le club de cette salle. Rechargez la page pour réessayer.
