coach-acuity-clean =
    { $n ->
        [one] Una coincidencia encontrada, ninguna perdida y ni un Ups. ¡Qué vista!
       *[other] { $n } coincidencias encontradas, ninguna perdida y ni un Ups. ¡Qué vista!
    }
coach-acuity-counts =
    { $found ->
        [0] Esta vez no encontraste coincidencias
        [one] Encontraste una coincidencia
       *[other] Encontraste { $found } coincidencias
    }, y { $missed ->
        [0] no se te escapó ninguna.
        [one] se te escapó una.
       *[other] se te escaparon { $missed }.
    }
coach-acuity-woopses =
    { $n ->
        [one] Tuviste un Ups.
       *[other] Tuviste { $n } Ups.
    }
coach-acuity-quiet = No tengo ningún descuido que mostrarte. Que alguien se te adelante no lo es.

## A tile to look at again

coach-tiles = Fichas para repasar
coach-tile = Ficha { $n }
coach-let-go =
    { $how ->
        [passed] Pasaste.
        [time] Se acabó el tiempo.
        [challenged] Lanzaste un Desafío.
        [unanswered] Nadie respondió al Desafío.
       *[set-aside] La apartaste.
    }
coach-was-there =
    { $kind ->
        [edge] Había una coincidencia de lado.
        [corner] Había una coincidencia de esquina.
       *[turn] Había una coincidencia con giro.
    }
coach-was-none = No había ninguna coincidencia que pudieras mostrar.
coach-found-after-all = Al final la encontraste.
coach-outline =
    { $turned ->
        [true] La línea continua marca la coincidencia, con la ficha de la flecha ya girada.
       *[false] La línea continua marca la coincidencia.
    }
coach-other-matches =
    { $n ->
        [one] Había una más.
       *[other] Había { $n } más.
    }
coach-outline-claim = La línea discontinua marca dónde tocaste.
coach-claim =
    { $flaw ->
        [mirror] Mostraste su reflejo: los mismos símbolos, pero en sentido contrario.
        [turn] Acertaste el lugar, pero no el giro, y por eso mostraste esto.
        [order] Mostraste los cuatro símbolos correctos, en otro orden.
        [one-symbol] Mostraste esto, que solo cambia en un símbolo.
       *[symbols] Mostraste esto, que tiene otros símbolos.
    }
coach-unplaced =
    { $why ->
        [too-slow] Avisaste, y no te dio tiempo a mostrarla. Primero mira, y luego avisa.
       *[no-match] Tuviste un Ups en esta ficha.
    }
coach-place = Su símbolo superior izquierdo está en la fila { $row }, columna { $column }.
coach-place-turn =
    { $direction ->
        [clockwise] La ficha de la fila { $row }, columna { $column } gira en sentido horario.
       *[counterclockwise]
            La ficha de la fila { $row }, columna { $column } gira en sentido antihorario.
    }

## Edges, corners and turns

coach-kinds = Lados, esquinas y giros
coach-kind =
    { $kind ->
        [edge] Lados
        [corner] Esquinas
       *[turn] Giros
    }
coach-slower =
    { $kind ->
        [edge]
            Tardas más con los lados: normalmente { $typical } s, frente a { $usual } s con las
            demás coincidencias.
        [corner]
            Tardas más con las esquinas: normalmente { $typical } s, frente a { $usual } s con las
            demás coincidencias.
       *[turn]
            Tardas más con los giros: normalmente { $typical } s, frente a { $usual } s con las
            demás coincidencias.
    }
coach-misses =
    { $kind ->
        [edge] Se te escapan los lados
        [corner] Se te escapan las esquinas
       *[turn] Se te escapan los giros
    }: perdiste { $missed } de las { $tiles } fichas en que esa era la coincidencia más sencilla, y { $elsewhere } de las otras { $others }.
coach-passes-over =
    { $kind ->
        [edge] Parece que pasas por alto los lados
       *[corner] Parece que pasas por alto las esquinas
    }: había una coincidencia así en { $tiles } de las fichas que encontraste, y { $taken ->
        [0] no usaste ninguna.
       *[other] solo usaste { $taken }.
    }
coach-too-early =
    Es pronto para saber si algún tipo te frena. Necesito { $needed } fichas que hayas encontrado o
    perdido, y por ahora tengo { $n }.
coach-even =
    Ningún tipo destaca como punto débil. Comparo tus tiempos en un tipo cuando ya has encontrado
    { $needed } coincidencias así.
coach-table = Tus coincidencias, por tipo
coach-table-note =
    { $n ->
        [one] Según una ficha.
       *[other] Según tus últimas { $n } fichas en partidas como esta.
    } Cada tiempo es el típico, y una ficha perdida cuenta en el tipo de su coincidencia más sencilla.
coach-kind-heading = Tipo
coach-found-heading = Vistas
coach-time-heading = Tiempo
coach-missed-heading = Perdidas
coach-seconds = { $seconds } s
