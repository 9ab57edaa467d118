device-title = ¿Quién juega?
device-switch = Cambiar
device-playing-now = Juega ahora
device-needs-password = Pide contraseña
device-now-playing = Ahora juegas como { $name }.
device-someone-else = Elegir a otra persona
device-unknown-player = Ese perfil ya no está en este dispositivo.
device-switched-away = Este dispositivo cambió a otro perfil.
device-page-of-another =
    Este dispositivo pasó a { $name } después de abrirse esa página, así que no se cambió nada.

## Adding a player

device-sharing = ¿Compartes este dispositivo? <a href="{ $address }">Añade a otra persona.</a>
device-add = Añadir a alguien
device-add-now = Añadir y jugar
device-add-note =
    Hasta { $most } personas, cada una con sus partidas. ¿Ya has jugado? <a href="{ $address }">Usa
    una contraseña o un código de regreso.</a>
device-name-taken = { $name } ya está en este dispositivo.
device-full = En un dispositivo caben hasta { $most } perfiles. Olvida uno para hacer lugar.

## Being remembered

device-on-this-device = En este dispositivo
device-guest-note =
    { $name } no tiene contraseña, así que aquí cualquiera puede jugar como { $name }. ¿Eres tú, y
    tienes cuenta? <a href="{ $address }">Inicia sesión y trae tus partidas.</a>
device-remember = Recordarme aquí
device-remember-note = Cualquiera con este dispositivo podrá jugar como tú, sin contraseña.
device-is-remembered = Cualquiera con este dispositivo puede cambiar a { $name }, sin contraseña.
device-is-not-remembered = Para volver a { $name } hará falta la contraseña.
device-ask-password = Pedir mi contraseña

## Forgetting a player

device-forget-someone = Olvidar un perfil
device-forget = Olvidar a { $name }
device-forget-ask = ¿Olvidar a { $name } en este dispositivo?
device-forget-guest =
    { $name } no tiene contraseña, así que solo con este código de regreso podrá recuperar sus
    partidas, ratings y revistas. Haz antes una captura.
device-forget-account =
    { $name } conserva todas sus partidas, y puede volver a entrar con su contraseña.
device-forget-drafts = Se borrarán las cuadrículas que no haya guardado en el editor.
device-forget-with-code = Tengo el código, olvidar
device-forget-now = Olvidar
device-keep = Conservar
