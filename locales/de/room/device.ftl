room-choose-player = Wählen, wer spielt
room-share = Jemanden auf diesem Gerät dazuholen
room-shared = Wer auf diesem Gerät spielt
room-share-failed = Das kam nicht an. Prüfe deine Verbindung und versuch es noch mal.
