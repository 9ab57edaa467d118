### What every part of a club says.

club-season-numbered = Saison { $number }

refused-unknown-club = Ce club n’existe pas, ou vous n’en êtes pas membre sur cet appareil.
refused-unknown-season = Cette saison n’existe pas dans ce club.
refused-not-organizer = Seuls les organisateurs du club peuvent le faire.
refused-removed-from-club = Vous ne faites plus partie de ce club. Un organisateur peut vous réadmettre.
refused-not-on-roster = Cette personne n’a jamais fait partie de ce club ni assisté à l’une de ses soirées.
refused-merge-removed = L’une de ces personnes ne fait plus partie du club. Réadmettez-la d’abord.
