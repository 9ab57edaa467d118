unrated-players-only =
    Solo quienes juegan en esta sala ven sus resultados, así que no cuentan para ningún ranking.
refused-audience-fixed =
    Aquí ya se jugó una partida, así que no se puede cambiar quién ve los resultados. Abre otra sala
    para volver a elegir.
refused-audience-of-club = En la sala de un club, es el club el que decide quién ve los resultados.
refused-listing-private-room =
    Los resultados de esta sala no son públicos, así que no se puede mostrar a gente de fuera.
refused-season-not-member = Para mostrar la temporada, quien dirige debe ser miembro del club.
refused-visitor-answered = Otra persona de la organización ya respondió por esta visita.
refused-rate-claims-a-player =
    ¡Cuántos nombres! Dile a la organización quién eres, o inténtalo de nuevo en unos minutos.
