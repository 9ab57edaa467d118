room-choose-player = Choisir qui joue
room-share = Ajouter quelqu’un sur cet appareil
room-shared = Joueurs sur cet appareil
room-share-failed = Ça n’est pas passé. Vérifiez votre connexion, puis réessayez.
