room-page-title = Sala { $code }
room-opening = Abriendo la sala…
room-needs-scripts =
    Para jugar hace falta JavaScript. Para ver el <a href="{ $address }">ranking</a>, no.

## The preview of an invitation's link, in a chat program

room-preview-title = ¡Ven a jugar a { $game }!
room-preview-description =
    Tienes un asiento en la sala { $code }. Toca, escribe un nombre y ya estás dentro.
room-preview-invited = ¡Ven a jugar!
room-preview-alt = Una invitación, con cuatro fichas pintadas
