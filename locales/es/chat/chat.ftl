chat-lines = Lo que se ha dicho
chat-empty = Nadie ha dicho nada todavía. ¡Saluda!
chat-you = Tú
chat-field = Di algo
chat-send = Enviar
chat-sending = Enviando…
chat-not-sent = No se envió.
chat-send-again = Reenviar
chat-left =
    { $n ->
        [one] Queda { $n } carácter
       *[other] Quedan { $n } caracteres
    }
chat-muted = El anfitrión te silenció.

## A player's dialog

chat-mute = Silenciar…
chat-mute-for-me = Silenciar para mí
chat-mute-for-all = Silenciar para todos
chat-mute-note =
    Oculta sus mensajes y sus reacciones. Puedes deshacerlo en el menú, en «Quién está».
chat-muted-by-host = El anfitrión silenció a esta persona para todos.
chat-back = Volver al chat
