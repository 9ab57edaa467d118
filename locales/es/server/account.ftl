## Signing in

sign-in-title = Iniciar sesión
sign-in-welcome = Hola de nuevo
sign-in-as-guest =
    Estás jugando sin cuenta, como { $name }. Al iniciar sesión podrás traer tu asiento y tus
    partidas.
sign-in-with-password = Con contraseña
sign-in-with-code = Con un código de regreso
sign-in-where-code =
    Si juegas sin contraseña, lo verás al final de cada noche y en la página de tu cuenta.
sign-in-code = Código de regreso
sign-in-use-code = Recuperar mi historial
sign-in-lost-both = ¿Perdiste ambos? Pide un nuevo código de regreso a quien administra este sitio.
sign-in-wrong-password = Ese nombre y esa contraseña no coinciden.
sign-in-wrong-code = No conocemos ese código de regreso. Revisa cada letra.

## What this browser played as a guest, before signing in

sign-in-bring-title = Trae tus partidas
sign-in-welcome-name = Hola de nuevo, { $name }
sign-in-bring-ask = ¿Quieres traer tus partidas?
sign-in-guest-has =
    Antes de que iniciaras sesión, en este navegador se jugó sin cuenta como
    <strong>{ $name }</strong>, que tiene:
sign-in-guest-seats =
    { $n ->
        [one] Un asiento en una sala
       *[other] Asientos en { $n } salas
    }
sign-in-guest-games =
    { $n ->
        [one] { $n } partida terminada
       *[other] { $n } partidas terminadas
    }
sign-in-guest-rated-games =
    { $n ->
        [one] { $n } partida terminada y un rating
       *[other] { $n } partidas terminadas y un rating
    }
sign-in-guest-records =
    { $n ->
        [one] { $n } récord
       *[other] { $n } récords
    }
sign-in-guest-magazines =
    { $n ->
        [one] { $n } revista
       *[other] { $n } revistas
    }
sign-in-bring-note = Si eras tú, todo eso puede pasar a tu cuenta. No se puede deshacer.
sign-in-bring = Traerlo todo
sign-in-separate-ask = ¿Era otra persona?
sign-in-separate-note =
    Entonces todo se queda con { $name }, que sigue en este dispositivo como otro perfil. Con este
    código de regreso puede recuperarlo en cualquier otro.
sign-in-separate = Dejarlo aparte

## The account

account-title = Tu cuenta
account-saved = Guardado.
account-earlier-guest =
    En este navegador también se jugó sin cuenta como { $name }. <a href="{ $address }">Decide si
    quieres traer esas partidas.</a>
account-name = Nombre
account-change-name = Cambiar el nombre
account-name-hidden = Ese nombre puede ofender, así que la gente de fuera te ve como { $name }.
account-change-avatar = Usar estos
account-bad-avatar = Elige uno de los colores y uno de los emblemas disponibles.
refused-rate-avatar-changes-a-player = ¡Cuántos cambios! Inténtalo de nuevo en un minuto.
account-password = Contraseña
account-current-password = Contraseña actual
account-new-password = Nueva contraseña
account-add-password-note =
    Añade una para conservar tu nombre y tu historial, y entrar desde cualquier dispositivo.
account-add-password = Añadir una contraseña
account-change-password-note = Al cambiarla se cierra la sesión en tus otros dispositivos.
account-change-password = Cambiar la contraseña
account-name-first = Elige primero tu nombre: con él iniciarás sesión.
account-code = Tu código de regreso
account-code-note =
    Si este navegador te olvida, con este código recuperas tus partidas. Haz una captura y no la
    compartas.

## Leaving

account-data = Tus datos
account-download = Descargar mis datos
account-sign-out = Cerrar sesión
account-sign-out-code =
    No tienes contraseña, así que solo con este código de regreso podrás recuperar tus partidas,
    ratings y revistas. Haz antes una captura.
account-sign-out-drafts =
    Las cuadrículas que no hayas guardado en el editor se borrarán de este navegador.
account-sign-out-with-code = Tengo mi código, cerrar sesión
account-sign-out-now = Cerrar mi sesión
account-delete = Eliminar mi cuenta
account-delete-note =
    Tu nombre, ratings, récords y revistas desaparecen para siempre. Se conservan las partidas de
    otras personas, donde figurarás como «{ $name }», y las revistas tuyas que hayan jugado.
account-delete-now = Eliminarla para siempre
