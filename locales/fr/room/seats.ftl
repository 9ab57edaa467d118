seat-awaiting = Vous y êtes presque !
seat-awaiting-note = { $name } va vous faire entrer. Gardez cette page ouverte.
seat-admitted = Bienvenue !
seat-your-name = Ici, vous êtes <b>{ $name }</b>.
seat-more-time = Tout le monde a plus de temps !

seat-sit-out =
    { $isHost ->
        [true] Animer sans jouer
       *[false] Passer la prochaine partie
    }
seat-play-next = Jouer la prochaine
seat-stay-out = Continuer à regarder
seat-sitting-out = Vous regardez sans jouer.
seat-wished = Vous jouerez la prochaine.
seat-spectators = Sans jouer :
seat-tag-watching = ne joue pas
