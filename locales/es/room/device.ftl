room-choose-player = Elegir quién juega
room-share = Añadir a alguien en este dispositivo
room-shared = Quién juega en este dispositivo
room-share-failed = No se pudo enviar. Revisa tu conexión e inténtalo de nuevo.
