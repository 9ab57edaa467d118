## The switches

host-lock = Cerrar la sala, para que no entre nadie más
host-list = Mostrar esta sala a cualquiera en la página de inicio
host-list-private = Una sala con resultados privados no se puede mostrar ahí.
host-players-only = Solo quienes juegan en esta sala ven sus resultados
host-players-only-note =
    Sus partidas serán amistosas. Puedes cambiarlo hasta que empiece la primera.
host-audience-fixed = Aquí ya se ha jugado, así que esto no se puede cambiar.
host-approve = Preguntarme antes de que entre alguien
host-hide-code = Ocultar el código de la sala a los demás
host-generated-names = Dar a todos un nombre inventado
host-chat = Permitir el chat
host-cheers = Permitir reacciones
host-standing-in =
    Estás sustituyendo a { $name }. Estos ajustes siguen siendo suyos hasta que lleve diez minutos
    ausente.
host-spreadsheet = Descargar la hoja de cálculo de la noche

## One player

host-rename = Renombrar
host-real-name = Entró como { $name }.
host-new-name = Nuevo nombre
host-rename-note = Vale para esta sala y su historial. Le avisaremos.
host-mute = Silenciar para todos: sin chat ni reacciones
host-gone = Ya no está
host-gone-note = Esa persona ya no está en la sala.
host-remove = Expulsar
host-remove-ask = ¿Expulsar a esta persona?
host-remove-yes = Sí, expulsar
host-remove-note =
    { $rated ->
        [true] No podrá volver a esta sala. Esta partida pasa a ser amistosa.
       *[false] No podrá volver a esta sala.
    }
host-remove-bot = El bot queda último en esta partida.
host-hand-over = Ceder el mando
host-hand-over-ask = ¿Cederle el mando?
host-hand-over-yes = Cederle el mando
host-hand-over-note = Tendrá los controles de la sala, y tú los perderás.

## Those who wait to be let in

host-applicants-title = En la puerta
host-no-applicants = Ahora no espera nadie.
host-more-applicants = Y { $n } más.
host-admit = Admitir
host-admit-all =
    { $n ->
        [one] Admitir a todos
       *[other] Admitir a las { $n } personas
    }
host-admit-listed = Admitir a estas { $n } personas
host-turn-away = Rechazar
host-turn-away-ask = ¿Rechazar a { $name }?
host-turn-away-note =
    No podrá volver a pedirlo. Si el problema es solo el nombre, deja que entre y cámbiaselo.

## Who is stuck

host-stuck = { $n } en apuros
host-nobody-stuck = Nadie se ha atascado
host-at-work = { $n } jugando · tiempo sin avanzar
host-mistakes =
    { $n ->
        [one] { $n } error
       *[other] { $n } errores
    }
host-show-board = Acertijo
host-show-class = Quién se atasca
