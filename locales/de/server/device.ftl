device-title = Wer spielt?
device-switch = Wechseln
device-playing-now = Spielt gerade
device-needs-password = Mit Passwort
device-now-playing = Du spielst jetzt als { $name }.
device-someone-else = Jemand anderen wählen
device-unknown-player = Dieses Profil ist nicht mehr auf diesem Gerät.
device-switched-away = Dieses Gerät hat zu einem anderen Profil gewechselt.
device-page-of-another =
    Seit die Seite geöffnet wurde, hat dieses Gerät zu { $name } gewechselt. Daher wurde nichts
    geändert.

## Adding a player

device-sharing = Ihr teilt euch das Gerät? <a href="{ $address }">Leg noch ein Profil an.</a>
device-add = Profil anlegen
device-add-now = Anlegen und spielen
device-add-note =
    Bis zu { $most } Profile, jedes mit eigenen Partien. Schon mal gespielt?
    <a href="{ $address }">Nutze Passwort oder Rückkehr-Code.</a>
device-name-taken = { $name } ist schon auf diesem Gerät.
device-full = Auf ein Gerät passen bis zu { $most } Profile. Entferne eins, um Platz zu schaffen.

## Being remembered

device-on-this-device = Auf diesem Gerät
device-guest-note =
    { $name } hat kein Passwort, also können hier alle als { $name } spielen. Bist du das, und hast
    du ein Konto? <a href="{ $address }">Melde dich an und nimm deine Partien mit.</a>
device-remember = Hier angemeldet bleiben
device-remember-note = Wer dieses Gerät hat, kann dann ohne Passwort unter deinem Namen spielen.
device-is-remembered = Wer dieses Gerät hat, kann ohne Passwort zu { $name } wechseln.
device-is-not-remembered = Für den Wechsel zurück zu { $name } ist das Passwort nötig.
device-ask-password = Nach meinem Passwort fragen

## Forgetting a player

device-forget-someone = Ein Profil entfernen
device-forget = { $name } entfernen
device-forget-ask = { $name } von diesem Gerät entfernen?
device-forget-guest =
    { $name } hat kein Passwort, also führt nur dieser Rückkehr-Code zu den Partien, Wertungen und
    Heften zurück. Mach vorher einen Screenshot.
device-forget-account =
    { $name } behält alle Partien und kann sich mit dem Passwort wieder anmelden.
device-forget-drafts = Im Editor nicht gespeicherte Gitter dieses Profils werden gelöscht.
device-forget-with-code = Ich habe den Code, entfernen
device-forget-now = Entfernen
device-keep = Behalten
