### The English file tells what each value means. Squares are neuter and pairs feminine, so their
### names are the same in the nominative and the accusative. Every clause is a main clause: its verb
### comes first, unless it begins the sentence or follows "und" or a colon.

## Parts that other messages refer to, and that read their values

hint-color =
    { $color ->
        [yellow] { color-yellow }
        [blue] { color-blue }
        [red] { color-red }
        [white] { color-white }
        [black] { color-black }
        [green] { color-green }
        [orange] { color-orange }
       *[purple] { color-purple }
    }
hint-count =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
# After "alle" or "die", a color takes another ending, which those sentences give themselves.
hint-family =
    { $aspect ->
        [number]
            { $number ->
                [0] Nullen
                [1] Einsen
                [2] Zweien
                [3] Dreien
               *[4] Vieren
            }
       *[color] { hint-color }e Felder
    }
hint-result =
    { $aspect ->
        [number] { $number }
       *[color] { CAPITALIZED(hint-color) }
    }
hint-side =
    { $side ->
        [above] darüber
        [below] darunter
        [left] links davon
       *[right] rechts davon
    }
hint-are-used =
    { $count ->
        [one] ist schon vergeben
       *[other] sind schon vergeben
    }
hint-therefore =
    { $basis ->
        [elimination] und nach dem Ausschlussprinzip { $outcome }
       *[other] also { $outcome }
    }
hint-ending =
    { $settles ->
        [true] . Demnach { $outcome }.
       *[false] .
    }

## Names of squares and of pairs

# As a place it follows "in", whose case depends on the verb, so it has no article.
hint-square =
    { $role ->
        [place] Zeile { $row }, Spalte { $column }
       *[other] das Feld in Zeile { $row }, Spalte { $column }
    }
hint-two-squares =
    { $same ->
        [row] die Felder in Zeile { $row }, Spalte { $column } und { $column2 }
        [column] die Felder in Spalte { $column }, Zeile { $row } und { $row2 }
       *[neither]
            die Felder in Zeile { $row }, Spalte { $column } und Zeile { $row2 }, Spalte
            { $column2 }
    }
hint-these-squares = diese { hint-count } Felder
hint-pair = die { hint-color }e { $number }
hint-it = es
hint-already = { $subject } (bekanntlich { $known })
hint-mix =
    { CAPITALIZED(hint-color) } mit { $color2 ->
        [yellow] Gelb
        [blue] Blau
        [red] Rot
        [white] Weiß
       *[black] Schwarz
    }

## The square across a mark

hint-neighbor =
    { $aspect ->
        [number] der { $number } { hint-side }
       *[color] dem { hint-color }en Feld { hint-side }
    }
hint-open-neighbor = dem Feld { hint-side }, das { $what } ist,

## What a square is

hint-number = { $number }
# This and hint-colored-numbers must begin with "eine", of which a denial makes "keine".
hint-numbers = eine { $numbers }
hint-adjective =
    { $noun ->
        [square] { hint-color }
       *[other] { hint-color }e
    }
hint-colored-numbers = eine { $colors } { $numbers }
hint-neither =
    { $count ->
        [2] weder { $earlier } noch { $next }
       *[other] { $earlier } noch { $next }
    }

hint-must-be =
    { $squares ->
        [one]
            { $after ->
                [nothing] { $subject } muss
                [that] { $subject } muss
                [and] { $subject } muss
               *[other] muss { $subject }
            }
       *[other]
            { $after ->
                [nothing] { $subject } müssen
                [that] { $subject } müssen
                [and] { $subject } müssen
               *[other] müssen { $subject }
            } jeweils
    } { $what } sein
hint-cannot-be =
    { $squares ->
        [one]
            { $after ->
                [nothing] { $subject } kann
                [that] { $subject } kann
                [and] { $subject } kann
               *[other] kann { $subject }
            }
       *[other]
            { $after ->
                [nothing] { $subject } können
                [that] { $subject } können
                [and] { $subject } können
               *[other] können { $subject }
            }
    } { $kind ->
        [numbers] k{ $what }
        [both] k{ $what }
        [pairs] { $what }
       *[other] nicht { $what }
    } sein
hint-loses =
    { $squares ->
        [one]
            { $after ->
                [nothing] { $subject } verliert
                [that] { $subject } verliert
                [and] { $subject } verliert
               *[other] verliert { $subject }
            }
       *[other]
            { $after ->
                [nothing] { $subject } verlieren
                [that] { $subject } verlieren
                [and] { $subject } verlieren
               *[other] verlieren { $subject }
            } je
    } { hint-count } Möglichkeiten
hint-would-be =
    { $squares ->
        [one]
            { $after ->
                [and] { $subject } wäre
               *[other] wäre { $subject } dann
            }
       *[other]
            { $after ->
                [and] { $subject } wären
               *[other] wären { $subject } dann
            } jeweils
    } { $what }
hint-could-not-be =
    { $squares ->
        [one]
            { $after ->
                [and] { $subject } könnte
               *[other] könnte { $subject } dann
            }
       *[other]
            { $after ->
                [and] { $subject } könnten
               *[other] könnten { $subject } dann
            }
    } { $kind ->
        [numbers] k{ $what }
        [both] k{ $what }
        [pairs] { $what }
       *[other] nicht { $what }
    } sein
hint-would-lose =
    { $squares ->
        [one]
            { $after ->
                [and] { $subject } hätte
               *[other] hätte { $subject } dann
            }
       *[other]
            { $after ->
                [and] { $subject } hätten
               *[other] hätten { $subject } dann
            } je
    } { hint-count } Möglichkeiten weniger

## The heading of a hint

hint-conclusion = { CAPITALIZED($outcome) }.
hint-mistake =
    Schau dir { $square } noch mal an: { $wrong ->
        [number] Die Zahl stimmt nicht.
        [color] Die Farbe stimmt nicht.
       *[both] Zahl und Farbe stimmen nicht.
    }

## Reading a mark

hint-lone-mark = Nur { $ways } ergibt { hint-result }, also { $outcome }.
hint-crossed-black =
    Schwarz ergibt mit jeder Farbe Schwarz, und das ist hier durchgestrichen. Also { $outcome }.
hint-across =
    { $basis ->
        [recalled] { CAPITALIZED($square) } ist { $known } und
       *[other] { CAPITALIZED($square) }
    } { $crossed ->
        [true] darf mit { $neighbor } nicht
       *[false] muss mit { $neighbor }
    } { $aspect ->
        [number] die Summe { $number }
       *[color] { hint-result }
    } ergeben, { hint-therefore }.

## Each pair is used once

hint-used = { CAPITALIZED($pairs) } { hint-are-used }, { hint-therefore }.
hint-used-recalled =
    { CAPITALIZED($square) } ist { $known }, aber { $pairs } { hint-are-used }, also { $outcome }.
hint-used-something-else =
    { CAPITALIZED($pairs) } { hint-are-used }, also muss { $square } etwas anderes sein.
hint-used-all =
    Alle { $aspect ->
        [number] { hint-family }
       *[color] { hint-color }en Felder
    } sind schon vergeben, also { $outcome }.
hint-used-many = Lässt man die schon vergebenen Paare weg, { $outcome }.
hint-last-place = { CAPITALIZED($pair) } muss irgendwohin, und nur { $square } kommt dafür infrage.
hint-few-places =
    Das Gitter braucht { hint-count } { hint-family }, und nur { hint-count } Plätze kommen dafür
    infrage. Also { $outcome }.
hint-all-found =
    Alle { hint-count } { $aspect ->
        [number] { hint-family }
       *[color] { hint-color }en Felder
    } sind gefunden, also kann kein anderes Feld { $what } sein{ hint-ending }
hint-shared-pairs =
    { CAPITALIZED($group) } teilen sich { $pairs }, also kommt dafür kein anderes Feld
    infrage{ hint-ending }
hint-shared-places =
    { CAPITALIZED($pairs) } passen nur in { $group }, also ist dort für nichts anderes
    Platz{ hint-ending }

## A what-if: the supposition, what would follow, and the dead end

hint-what-if = Was, wenn { $square } { $what } wäre?
hint-then-mark =
    { $crossed ->
        [true] Wegen des durchgestrichenen Hinweises „{ hint-result }“ { $outcome }.
       *[false] Wegen des Hinweises „{ hint-result }“ { $outcome }.
    }
hint-then-last-place = Weil für { $pair } nur ein Platz bliebe, { $outcome }.
hint-then-counting =
    Zählt man die { $aspect ->
        [number] { hint-family }
       *[color] { hint-color }en Felder
    }, { $outcome }.
hint-then-used = Lässt man die vergebenen Paare weg, { $outcome }.
hint-but-nothing-fits = Aber dann würde kein freies Paar in { $square } passen, also { $outcome }.
hint-but-used-twice = Aber dann käme { $pair } doppelt vor, also { $outcome }.
hint-but-no-place = Aber dann hätte { $pair } keinen Platz mehr, also { $outcome }.
hint-but-too-many = Aber dann gäbe es { hint-count } { hint-family }, also { $outcome }.
hint-trial =
    Eine Abkürzung gibt es hier nicht, aber wer alles durchprobiert, sieht:
    { CAPITALIZED($outcome) }.
