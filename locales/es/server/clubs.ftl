club-season-numbered = Temporada { $number }
refused-unknown-club = Ese club no existe, o no eres miembro en este dispositivo.
refused-unknown-season = Este club no tiene esa temporada.
refused-not-organizer = Solo la organización del club puede hacer eso.
refused-removed-from-club = Te dieron de baja de este club. La organización puede readmitirte.
refused-not-on-roster = Esa persona nunca ha estado en este club ni en una de sus noches.
refused-merge-removed = Una de las dos personas está de baja en el club. Readmítela primero.
