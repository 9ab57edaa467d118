## Invitations to host

invited-title = Du darfst hier Räume leiten
invited-note =
    Nimm die Einladung an, dann kannst du hier Räume öffnen und Clubs gründen. Deine Gäste brauchen
    keine.
invited-accept = Annehmen
refused-not-invited =
    Nur Eingeladene können hier Räume öffnen. Bitte die Serververwaltung um eine Einladung oder
    tritt mit einem Code einem Raum bei.
refused-invitation-spent =
    Diese Einladung wurde schon benutzt oder ist älter als { $days } Tage. Bitte um eine neue.

## Every page of the operator's

operator-title = Server verwalten
operator-rooms = Räume
operator-players = Profile
operator-games = Partien
operator-backups = Backups
operator-find = Suchen
operator-done = Erledigt
operator-before = Zurück
operator-after = Weiter

## Live rooms

operator-no-rooms = Gerade spielt niemand.
operator-hostless-rooms =
    { $n ->
        [one]
            { $n } Raum ohne Spielleitung ist belegt, für das Tagesrätsel, „Jetzt spielen“ oder ein
            Geisterrennen.
       *[other]
            { $n } Räume ohne Spielleitung sind belegt, für das Tagesrätsel, „Jetzt spielen“ oder
            Geisterrennen.
    }
operator-present =
    { $n ->
        [0] Niemand verbunden
       *[other] { $n } verbunden
    }
operator-playing = In einer Partie
operator-between-games = Zwischen Partien
operator-private = Private Ergebnisse
operator-watch = Zuschauen

## Players

operator-name-or-id = Name oder ID
operator-nobody = Kein Profil hat diesen Namen oder diese ID.
operator-nobody-else = Kein anderes Profil hat diesen Namen oder diese ID. Versuch etwas anderes.
operator-since = Seit { $date }
operator-has-password = Mit Passwort
operator-is-guest = Ohne Passwort
operator-is-operator = Verwaltung
operator-is-banned = Für Ranglisten gesperrt
operator-public-page = Profilseite
operator-their-games = Partien
operator-rename = Überall umbenennen
operator-ban-note =
    Wer gesperrt ist, kann weiter spielen, verschwindet aber aus den Ranglisten und Rekorden des
    Servers. Alle anderen werden gewertet, als hätte diese Person nie gespielt. Du kannst das
    rückgängig machen.
operator-unban-note = Dieses Profil ist von den Ranglisten und Rekorden des Servers ausgeschlossen.
operator-ban = Für Ranglisten sperren
operator-unban = Sperre aufheben
operator-locked-out = Ausgesperrt?
operator-return-code = Rückkehr-Code ausgeben
operator-return-code-note =
    Das meldet dieses Profil auf allen Geräten ab und entfernt sein Passwort. Wer den Code hat, kann
    sich dann damit anmelden.
operator-return-code-now = Abmelden und Code erstellen
operator-code-for = Rückkehr-Code für { $name }
operator-code-shown-once = Er wird unter „Anmelden“ eingegeben. Du siehst ihn nur dieses eine Mal.
operator-not-yourself =
    Damit würdest du dich abmelden. Für dich selbst geht das über die Kommandozeile.
operator-merge = Mit anderem Profil zusammenführen
operator-merge-title = Wer ist dieselbe Person wie { $name }?
operator-merge-here = In dieses Profil überführen
operator-merge-note =
    Dieses Profil behält Namen und Passwort und bekommt alle Partien, Hefte und Clubs des anderen.
    Das andere wird für immer abgemeldet. Das lässt sich nicht rückgängig machen.
operator-merge-loses-rights =
    Das andere Profil gehört zur Serververwaltung. Dieses bekommt die Rechte nicht.
operator-merge-now = Endgültig zusammenführen
operator-merged = Aus beiden ist dieses eine Profil geworden.
operator-clubs = Clubs
operator-organizes = In der Orga von { $club }
operator-make-organizer = In die Orga von { $club } holen

## On a server for the invited

operator-invited-only = Nur Eingeladene können hier Räume öffnen.
operator-invite = Jemanden einladen
operator-invitation = Einladung zum Leiten
operator-invitation-note =
    Sie gilt für eine Person und { $days } Tage lang. Du siehst sie nur dieses eine Mal.
operator-hosting = Räume öffnen
operator-may-host = Dieses Profil kann Räume öffnen und Clubs gründen.
operator-may-not-host =
    Dieses Profil kann nur Räumen beitreten und die Abende seiner Clubs eröffnen.
operator-let-host = Räume öffnen lassen
operator-stop-hosting = Einladung zurückziehen

## Games

operator-number-or-link = Nummer einer Partie oder Link dorthin
operator-no-games = Eine solche beendete Partie gibt es nicht.
operator-void-note =
    Eine annullierte Partie zählt für keine Wertung, keinen Rekord, keinen Abend und keinen Club. Du
    kannst sie wiederherstellen.
operator-is-voided = Annulliert
operator-void = Annullieren
operator-restore = Wieder zählen

## Backups

operator-backup-now = Eine Kopie zum Aufheben
operator-backup-note =
    Eine Datei mit allem auf diesem Server, auch privaten Clubs und Passwort-Hashes. Bewahre sie
    sicher auf.
operator-download = Backup herunterladen
operator-daily = Tägliche Backups
operator-daily-note =
    { $n ->
        [one]
            An jedem Tag, an dem der Server läuft, entsteht eins. Das letzte liegt in diesem Ordner:
       *[other]
            An jedem Tag, an dem der Server läuft, entsteht eins. Die letzten { $n } liegen in
            diesem Ordner:
    }
operator-latest-backup = Das neueste ist { $file }.
operator-no-backup-yet = Noch gibt es keins.
operator-daily-off = Dieser Server legt keine an. Im Handbuch steht, wie du sie einschaltest.
operator-backup-failed = Das Backup ließ sich nicht erstellen. Der Grund steht im Log des Servers.
refused-rate-backups-a-player =
    Du hast viele Backups angefragt. Versuch es in ein paar Minuten wieder.
