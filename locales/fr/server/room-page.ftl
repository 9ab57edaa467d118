room-page-title = Salle { $code }
room-needs-scripts =
    Il faut JavaScript pour jouer, mais pas pour voir le <a href="{ $address }">classement</a>.
