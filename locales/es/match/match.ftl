match-looking = Buscando rival…
match-if-nobody = Si no llega nadie, jugarás contra bots o grabaciones de tu nivel, más o menos.
match-found = Juegas contra { $names }
match-rated = Esta partida cuenta para tu rating.
match-against-bots = No llegó nadie más, así que tus rivales son bots. La partida es amistosa.
match-against-ghosts =
    { $n ->
        [one]
            No llegó nadie más, así que tu rival es la grabación de una partida real. Tu partida es amistosa.
       *[other]
            No llegó nadie más, así que tus rivales son grabaciones de partidas reales. Tu partida es amistosa.
    }
match-still-there = ¿Sigues ahí? La partida seguirá sin ti en { $clock } s.
match-here = Aquí estoy
match-out = Esta partida sigue sin ti.
match-out-why =
    La partida siguió sin ti. Quien se va, o pasa mucho tiempo sin jugar, queda en último lugar.
match-rematch-missed = La revancha empezó sin ti.
match-own-result = Ver tu resultado
match-deserted =
    { $n ->
        [one] { $name } se fue, así que no hay revancha.
       *[other] Los demás se fueron, así que no hay revancha.
    }
match-someone-looking = Alguien busca partida. ¿Dejas esta para jugar con esa persona?
match-switch = Sí, jugar
match-next = Siguiente rival
match-leave-rated = Quedarás en último lugar, y contará para tu rating.
match-leave-unrated = No podrás volver a esta partida, pero tu rating no cambiará.
