### The chat's panel, and muting. These are fetched when the panel is first opened.

chat-lines = What has been said
chat-empty = Nothing has been said yet. Say hello!
chat-you = You
chat-field = Say something
chat-send = Send
chat-sending = Sending…
chat-not-sent = Not sent.
chat-send-again = Send again
chat-left =
    { $n ->
        [one] { $n } character left
       *[other] { $n } characters left
    }
chat-muted = The host has muted you.

## A player's dialog

chat-mute = Mute…
chat-mute-for-me = Mute for me
chat-mute-for-all = Mute for everyone
chat-mute-note = This hides their chat and their cheers. Undo it in the menu, under “Who is here”.
chat-muted-by-host = The host has muted this player for everyone.
chat-back = Back to the chat
