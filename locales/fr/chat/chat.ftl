chat-lines = Ce qui s’est dit
chat-empty = Personne n’a encore rien dit. Dites bonjour !
chat-you = Vous
chat-field = Dites quelque chose
chat-send = Envoyer
chat-sending = Envoi…
chat-not-sent = Non envoyé.
chat-send-again = Renvoyer
chat-left =
    { $n ->
        [one] Encore { $n } caractère
       *[other] Encore { $n } caractères
    }
chat-muted = L’hôte a mis vos messages en sourdine.

## A player's dialog

chat-mute = Mettre en sourdine…
chat-mute-for-me = En sourdine pour moi
chat-mute-for-all = En sourdine pour tout le monde
chat-mute-note =
    Ses messages et ses réactions sont alors masqués. Pour annuler, ouvrez « Qui est là » dans le menu.
chat-muted-by-host = L’hôte a mis cette personne en sourdine pour tout le monde.
chat-back = Retour à la discussion
