chat-lines = Bisherige Nachrichten
chat-empty = Noch hat niemand etwas geschrieben. Sag Hallo!
chat-you = Du
chat-field = Schreib etwas
chat-send = Senden
chat-sending = Senden …
chat-not-sent = Nicht gesendet.
chat-send-again = Erneut senden
chat-left = Noch { $n } Zeichen
chat-muted = Die Spielleitung hat dich stummgeschaltet.

## A player's dialog

chat-mute = Stummschalten …
chat-mute-for-me = Für mich stumm
chat-mute-for-all = Für alle stumm
chat-mute-note =
    Das blendet Chat und Reaktionen dieser Person aus. Aufheben kannst du es im Menü unter „Wer ist
    da“.
chat-muted-by-host = Die Spielleitung hat diese Person für alle stummgeschaltet.
chat-back = Zurück zum Chat
