refused-stand-in =
    Solo estás sustituyendo. Eso lo decide el anfitrión, hasta que lleve diez minutos ausente.
