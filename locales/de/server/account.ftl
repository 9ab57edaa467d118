## Signing in

sign-in-title = Anmelden
sign-in-welcome = Willkommen zurück
sign-in-as-guest =
    Du spielst als Gast unter dem Namen { $name }. Nach der Anmeldung kannst du deinen Platz und
    deine Partien mitnehmen.
sign-in-with-password = Mit Passwort
sign-in-with-code = Mit Rückkehr-Code
sign-in-where-code = Gäste bekommen ihn am Ende eines Abends und auf ihrer Kontoseite.
sign-in-code = Rückkehr-Code
sign-in-use-code = Verlauf zurückholen
sign-in-lost-both = Beides verloren? Bitte die Serververwaltung um einen neuen Rückkehr-Code.
sign-in-wrong-password = Name und Passwort passen nicht zusammen.
sign-in-wrong-code = Diesen Rückkehr-Code kennen wir nicht. Prüfe jeden Buchstaben.

## What this browser played as a guest, before signing in

sign-in-bring-title = Partien mitnehmen
sign-in-welcome-name = Willkommen zurück, { $name }
sign-in-bring-ask = Partien mitnehmen?
sign-in-guest-has =
    Vor deiner Anmeldung wurde in diesem Browser als Gast <strong>{ $name }</strong> gespielt. Dazu
    gehören:
sign-in-guest-seats =
    { $n ->
        [one] Ein Platz in einem Raum
       *[other] Plätze in { $n } Räumen
    }
sign-in-guest-games =
    { $n ->
        [one] { $n } beendete Partie
       *[other] { $n } beendete Partien
    }
sign-in-guest-rated-games =
    { $n ->
        [one] { $n } beendete Partie und eine Wertung
       *[other] { $n } beendete Partien und eine Wertung
    }
sign-in-guest-records =
    { $n ->
        [one] { $n } Rekord
       *[other] { $n } Rekorde
    }
sign-in-guest-magazines =
    { $n ->
        [one] { $n } Heft
       *[other] { $n } Hefte
    }
sign-in-bring-note =
    Wenn du das warst, kann alles in dein Konto übergehen. Das lässt sich nicht rückgängig machen.
sign-in-bring = Alles mitnehmen
sign-in-separate-ask = War das jemand anderes?
sign-in-separate-note =
    Dann bleibt alles bei { $name }, als eigenes Profil auf diesem Gerät. Auf jedem anderen führt
    dieser Rückkehr-Code dorthin.
sign-in-separate = Getrennt lassen

## The account

account-title = Dein Konto
account-saved = Gespeichert.
account-earlier-guest =
    In diesem Browser wurde auch als Gast { $name } gespielt. <a href="{ $address }">Entscheide, ob
    du das mitnimmst.</a>
account-name = Name
account-change-name = Namen ändern
account-name-hidden = Dieser Name könnte Anstoß erregen, daher sehen Fremde dich als { $name }.
account-change-avatar = Übernehmen
account-bad-avatar = Wähle eine der angebotenen Farben und eins der Zeichen.
refused-rate-avatar-changes-a-player = Das sind viele Änderungen! Versuch es in einer Minute wieder.
account-password = Passwort
account-current-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-add-password-note =
    Mit einem Passwort behältst du Namen und Verlauf und kannst dich auf jedem Gerät anmelden.
account-add-password = Passwort festlegen
account-change-password-note = Wenn du es änderst, werden deine anderen Geräte abgemeldet.
account-change-password = Passwort ändern
account-name-first = Wähle zuerst deinen Namen: Mit ihm meldest du dich an.
account-code = Dein Rückkehr-Code
account-code-note =
    Falls dieser Browser dich einmal vergisst, holt dieser Code deine Partien zurück. Mach einen
    Screenshot und behalte ihn für dich.

## Leaving

account-data = Deine Daten
account-download = Meine Daten herunterladen
account-sign-out = Abmelden
account-sign-out-code =
    Du hast kein Passwort, also führt nur dieser Rückkehr-Code zu deinen Partien, Wertungen und
    Heften zurück. Mach vorher einen Screenshot.
account-sign-out-drafts =
    Gitter, die du im Editor nicht gespeichert hast, werden aus diesem Browser gelöscht.
account-sign-out-with-code = Ich habe den Code, abmelden
account-sign-out-now = Jetzt abmelden
account-delete = Mein Konto löschen
account-delete-note =
    Dein Name, deine Wertungen, Rekorde und Hefte verschwinden für immer. Die Partien der anderen
    bleiben, mit dir als „{ $name }“, und ebenso jedes deiner Hefte, das sie gespielt haben.
account-delete-now = Endgültig löschen
