## Addresses and requests

refused-not-found = No hay nada en esta dirección.
refused-method = Método no permitido.
refused-request =
    { $english ->
       *[other] El servidor no pudo atender esta solicitud.
    }
refused-too-large = Es demasiado grande. Ni siquiera una revista puede pasar de 1 MB.
refused-bad-origin = Esa solicitud vino de una página de otro sitio.
refused-host-rewritten =
    Esa solicitud vino de { $origin }, que este servidor no reconoce como dirección propia. Si
    estabas ahí en Game Night, un proxy está reescribiendo la cabecera Host: pide a quien administra
    el servidor que configure --public-url. Si no, vino de una página de otro sitio, y no cambió
    nada.
refused-not-public-url =
    Esa solicitud vino de { $origin }, pero la dirección configurada de este servidor es
    { $public }. Si estabas en Game Night, ve a esa dirección, o pide a quien administra el servidor
    que corrija --public-url. Si no, vino de una página de otro sitio, y no cambió nada.
refused-no-rankings = { $game } no tiene ranking.
refused-unknown-player = Ese perfil no existe.
refused-metrics = Las métricas necesitan su token.

## Names and titles

refused-nameless = Escribe un nombre, para que los demás sepan quién eres.
refused-name-kept = Ese nombre está reservado. Elige otro.
refused-name-too-long = Ese nombre es demasiado largo. No pases de { $most } caracteres.
refused-name-hidden = Ese nombre tiene caracteres invisibles. Prueba a escribirlo en vez de pegarlo.
refused-name-blank = Escribe un nombre con al menos una letra, un número o un emoji.

## Accounts

refused-sign-in-first = Inicia sesión primero, o envía un token válido.
refused-signed-out =
    Se acaba de cerrar la sesión en este dispositivo. Vuelve a iniciarla para seguir.
refused-password-length = Elige una contraseña de { $least } a { $most } caracteres.
refused-password-changed = Esa contraseña se acaba de cambiar.
refused-name-taken = Otra persona inicia sesión con ese nombre. Elige otro.
refused-merge = Uno de estos perfiles ya no existe, o ya son el mismo.

## Not just now

refused-server-error = Algo falló de nuestro lado. Inténtalo de nuevo.
refused-no-database = Ahora no podemos guardar ni cargar nada. Inténtalo de nuevo en un momento.
refused-busy = El servidor tiene mucho trabajo ahora. Inténtalo de nuevo en un minuto.
refused-stopping = El servidor se está deteniendo, así que puede que esto no se haya hecho. Vuelve a mirar en un momento.
refused-busy-making-grids =
    El servidor está ocupado creando cuadrículas. Inténtalo de nuevo en un minuto.
refused-visitor-gone = Ya nadie espera esto.
refused-too-many-sockets = Hay demasiadas conexiones abiertas. Cierra algunas pestañas.

## Limits

refused-rate-guests-an-address =
    Se han creado demasiados perfiles desde esta red. Inténtalo de nuevo en unos minutos.
refused-rate-rooms-a-player = Se han abierto demasiadas salas. Inténtalo de nuevo en unos minutos.
refused-rate-rooms-an-address =
    Se han abierto demasiadas salas desde esta red. Inténtalo de nuevo en unos minutos.
refused-rate-wrong-codes-an-address =
    Se han probado demasiados códigos de sala incorrectos desde esta red. Inténtalo de nuevo en unos
    minutos.
refused-rate-sign-ins-a-name =
    Ha habido demasiados intentos con esta contraseña. Prueba de nuevo en unos minutos.
refused-rate-sign-ins-an-address =
    Ha habido demasiados intentos de iniciar sesión desde esta red. Prueba de nuevo en unos minutos.
refused-rate-account-changes-a-player =
    Ha habido demasiados cambios en esta cuenta. Inténtalo de nuevo en unos minutos.
refused-rate-magazines-a-player =
    Se han creado demasiadas revistas. Inténtalo de nuevo en unos minutos.
refused-rate-magazines-an-address =
    Se han creado demasiadas revistas desde esta red. Inténtalo de nuevo en unos minutos.
refused-rate-grid-checks-an-address =
    Se han comprobado demasiadas cuadrículas desde esta red. Inténtalo de nuevo en unos minutos.
