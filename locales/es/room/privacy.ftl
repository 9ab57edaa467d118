privacy-public = Los resultados son públicos, con los nombres.
privacy-players = Solo quienes juegan en esta sala ven los resultados.
privacy-club = Solo ven los resultados los miembros de { $club } y las visitas de esta noche.
privacy-public-club = Los resultados son públicos, y cuentan para { $club }.
privacy-counts-in-club = Esta partida solo cuenta para el ranking del club.
privacy-counts-partly-in-club =
    Esta partida es corta: vale el { $percent }{"\u00A0"}% de una completa, y solo en el ranking del
    club.
club-tools-failed =
    No pudimos cargar el club de esta sala. Recarga la página para intentarlo de nuevo.
