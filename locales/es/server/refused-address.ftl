refused-address-not-yours =
    Solo el anfitrión puede cambiar la dirección, desde la computadora que ejecuta Game Night.
refused-address-unknown = Esa no es una de las direcciones de esta computadora.
