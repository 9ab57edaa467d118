visibility-own-club =
    { $audience ->
        [public] Das gehört zum Verlauf von { $club } und ist für alle sichtbar.
       *[other] Das sehen nur Mitglieder von { $club } und alle, die dabei waren.
    }
visibility-some-club = Das sehen nur Clubmitglieder und alle, die dabei waren.
visibility-players = Das sieht nur, wer dabei war.
visibility-daily =
    Das war ein <a href="{ $address }">Tagesrätsel</a>. Bis sein Tag vorbei ist, sieht das nur, wer
    es beendet hat.
visibility-private = Privat
status-voided = Annulliert
status-on-paper = Auf Papier
status-voided-by =
    { $who ->
        [club]
            <b>Die Orga hat diese Partie annulliert.</b> Sie zählt weder für ihren Abend noch in den
            Tabellen des Clubs.
       *[operator] <b>Die Serververwaltung hat diese Partie annulliert.</b> Sie zählt nirgends.
    }
status-all-voided = Alle Partien dieses Abends wurden annulliert.
status-off-ladder =
    { $why ->
        [club] Private Partien eines Clubs zählen nicht für die Ranglisten dieses Servers.
        [players] Partien in einem privaten Raum zählen nicht für die Ranglisten dieses Servers.
        [daily] Das Tagesrätsel hat seine eigene Tabelle und ändert keine Wertung.
        [voided] Eine annullierte Partie ändert keine Wertung.
        [on-paper] Eine Partie auf Papier zählt nur in ihrem Club.
        [banned] Die Serververwaltung hat diese Person aus den Ranglisten genommen.
       *[other] Diese Partie zählte nicht für die Ranglisten dieses Servers.
    }
status-against = gegen { $names }

## Deleting an account that is in clubs

delete-clubs-note = Du verlässt auch deine Clubs. Ihre früheren Saisons bleiben, ohne deinen Namen.
delete-last-organizer =
    Du bist allein in der Orga von { $club }. Wenn du weg bist, übernimmt { $name }.
delete-last-member =
    Du bist das letzte Mitglied von { $club }. Wenn du weg bist, kann niemand mehr den Club öffnen.
delete-other-devices =
    { $n ->
        [one] Mich ganz aus diesem Club austragen
       *[other] Mich ganz aus diesen Clubs austragen
    }
delete-other-devices-note =
    { $n ->
        [one]
            Ein Club kennt dich auch von einem anderen Gerät. Wirst du nicht ausgetragen, bleiben
            dein Name und dein Platz dort bei diesem anderen Gerät.
       *[other]
            { $n } Clubs kennen dich auch von einem anderen Gerät. Wirst du nicht ausgetragen,
            bleiben dein Name und dein Platz dort bei diesem anderen Gerät.
    }
