cookies-blocked =
    Este navegador bloquea las cookies, y necesitamos una para recordar quién eres. Permítelas para
    este sitio en los ajustes del navegador e inténtalo de nuevo. En un iPhone, desactiva «Bloquear
    todas las cookies» en los ajustes de Safari.
cookies-need-https = Solo podemos recordar quién eres en { $address }, así que ve allí para jugar.
old-browser-title = Este navegador es demasiado antiguo para jugar
old-browser-advice =
    Actualízalo o usa otro dispositivo. Sirven Chrome 85, Safari 15, Firefox 91 y cualquier versión
    posterior.
old-browser-tv = Para la pantalla grande, también puedes conectar una computadora a la tele.
install-description = Juegos de ingenio para una noche entre amigos, cada cual con su teléfono.
cookies-try-again = Reintentar
