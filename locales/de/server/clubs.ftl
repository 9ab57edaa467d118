club-season-numbered = Saison { $number }
refused-unknown-club = Diesen Club gibt es nicht, oder du bist auf diesem Gerät kein Mitglied.
refused-unknown-season = Diese Saison gibt es im Club nicht.
refused-not-organizer = Das kann nur die Orga des Clubs.
refused-removed-from-club =
    Du wurdest aus diesem Club entfernt. Die Orga kann dich wieder aufnehmen.
refused-not-on-roster = Diese Person war nie in diesem Club oder bei einem seiner Abende.
refused-merge-removed =
    Eine der beiden Personen wurde aus dem Club entfernt. Nimm sie erst wieder auf.
