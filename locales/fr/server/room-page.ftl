room-page-title = Salle { $code }
room-opening = Ouverture de la salle…
room-needs-scripts =
    Il faut JavaScript pour jouer, mais pas pour voir le <a href="{ $address }">classement</a>.

## The preview of an invitation's link, in a chat program

room-preview-title = Venez jouer à { $game } !
room-preview-description = Une place vous attend dans la salle { $code }. Il suffit de donner un nom.
room-preview-invited = Venez jouer !
room-preview-alt = Une invitation, avec quatre tuiles peintes
