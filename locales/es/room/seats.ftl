seat-awaiting = ¡Ya casi!
seat-awaiting-note = Esperando a que { $name } te deje entrar. No cierres esta página.
seat-admitted = ¡Ya estás dentro!
seat-your-name = Aquí eres <b>{ $name }</b>.
seat-more-time = ¡Más tiempo para todos!
seat-sit-out =
    { $isHost ->
        [true] Dirigir sin jugar
       *[false] No jugar la próxima
    }
seat-play-next = Jugar la próxima
seat-stay-out = Seguir mirando
seat-sitting-out = Esta vez no juegas.
seat-wished = Juegas la próxima partida.
seat-spectators = Sin jugar:
seat-tag-watching = no juega
