### Founding a club, joining it, and managing its people and seasons.

refused-club-full = Ce club est complet : il peut compter { $most } membres.
refused-last-organizer = Un club a besoin d’un organisateur. Nommez-en d’abord un autre.
