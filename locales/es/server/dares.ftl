dare-title = Supera mi tiempo
dare-unknown =
    Ese reto no existe, o su partida es privada. Si tienes acceso a ella, inicia sesión y vuelve a
    abrir el enlace.
dare-not-yours = Solo quien jugó esta partida puede retar a alguien a superar su tiempo.
dare-voided = Se anuló una partida de este reto, así que ya no hay reto.
dare-full = Ya aceptaron este reto { $n } personas, que es el máximo. Pide uno nuevo.

## What there is to beat

dare-legs =
    { $leg ->
        [tile] { $n ->
            [one] en { $n } ficha
           *[other] en { $n } fichas
        }
       *[grid] { $n ->
            [one] en { $n } cuadrícula
           *[other] en { $n } cuadrículas
        }
    }
dare-legs-right =
    { $leg ->
        [tile] Fichas encontradas: { $n } de { $of }
       *[grid] Cuadrículas resueltas: { $n } de { $of }
    }
dare-too-fast =
    El tiempo de { $name } nos parece demasiado rápido para una persona, así que va al final.

## For its sender

dare-who-is-it-from = Quien lo reciba querrá saber de quién es el reto.
dare-make-link = Crear mi enlace
dare-send-it =
    Envía este enlace a alguien. Competirá contra una grabación de tu partida, cuando quiera.
dare-send-it-daily =
    Envía este enlace a alguien. Jugará el mismo acertijo, y luego podrán comparar las dos partidas.
dare-link = Enlace a tu reto
dare-copy = Copiar el enlace
dare-share = Compartir
dare-private = Esta partida es privada, así que el enlace solo sirve a quienes estuvieron.
dare-private-club =
    Esta partida es privada, así que el enlace solo sirve a los miembros del club y a quienes
    estuvieron.
dare-local-link =
    Este enlace solo funciona en esta computadora. Abre el sitio con la dirección que usan los
    demás, y cópialo allí.
dare-invited-only = En este servidor, solo pueden aceptarlo las personas invitadas.
dare-no-tries =
    Nadie lo ha intentado todavía. La página de inicio te avisará cuando alguien lo haga.
dare-verdict-to-sender =
    { $verdict ->
        [friend] ¡{ $name } superó tu tiempo!
        [tie] { $name } empató contigo.
        [walked-off] { $name } aceptó tu reto, y no terminó.
       *[sender] { $name } lo intentó, y tu tiempo resiste.
    }

## For a friend

dare-preview-title = Supera mi tiempo en { $game }
dare-preview-description = Juega el mismo acertijo y compara las dos partidas. No necesitas cuenta.
dare-offer = { $name } te reta a { $game }
dare-terms =
    { $way ->
        [daily]
            Es el juego del día, así que haces tu propio intento. Luego { $name } y tú verán las dos
            partidas.
        [compare] Tú también jugaste este. Si comparas, { $name } y tú verán las dos partidas.
       *[race]
            Compites contra una grabación de { $name }, que verá cómo te fue. Solo cuenta tu primer
            intento.
    }
dare-take-up =
    { $way ->
        [daily] Ir al juego del día
        [compare] Comparar las partidas
       *[race] Aceptar el reto
    }
dare-new-to =
    ¿Tu primera vez con { $game }? <a href="{ $address }">Haz antes la lección</a>, y vuelve.
dare-go-on = Seguir con tu intento
dare-verdict-to-friend =
    { $verdict ->
        [friend] ¡Le ganaste a { $name }!
        [tie] Empataste con { $name }.
        [walked-off] No terminaste, así que gana { $name }.
       *[sender] Esta vez gana { $name }.
    }
dare-first-try = { $game }. Solo cuenta tu primer intento.
dare-send-own = Reta tú a alguien

## On the home page, and the list of one's dares

dare-see-runs = Ver las partidas
dare-more-tries =
    { $n ->
        [one] Hay { $n } intento más por ver.
       *[other] Hay { $n } intentos más por ver.
    }
dare-list-title = Tus retos
dare-list-empty =
    Tras una partida de Speed Painting o un sprint, envía «Supera mi tiempo» a alguien.
dare-from-you = Lo enviaste tú.
dare-from = Lo envió { $name }.
