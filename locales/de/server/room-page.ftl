room-page-title = Raum { $code }
room-opening = Der Raum wird geöffnet …
room-needs-scripts =
    Zum Spielen brauchst du JavaScript. Für die <a href="{ $address }">Ranglisten</a> nicht.

## The preview of an invitation's link, in a chat program

room-preview-title = Komm, wir spielen { $game }!
room-preview-description =
    In Raum { $code } ist ein Platz für dich frei. Antippen, Namen eingeben, und du bist dabei.
room-preview-invited = Komm, spiel mit!
room-preview-alt = Eine Einladung mit vier bemalten Plättchen
