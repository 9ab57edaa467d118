### The English file tells what each value means. A family is always "casillas", so that whatever
### goes with it is feminine.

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
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }
hint-family =
    { $aspect ->
        [number] casillas con un { $number }
       *[color] casillas { $color ->
            [yellow] amarillas
            [blue] azules
            [red] rojas
            [white] blancas
           *[black] negras
        }
    }
hint-result =
    { $aspect ->
        [number] { $number }
       *[color] { hint-color }
    }
hint-side =
    { $side ->
        [above] de arriba
        [below] de abajo
        [left] de la izquierda
       *[right] de la derecha
    }
hint-are-used =
    { $count ->
        [one] ya está usado
       *[other] ya están usados
    }
hint-therefore =
    { $basis ->
        [elimination] así que, por descarte, { $outcome }
       *[other] así que { $outcome }
    }
hint-ending =
    { $settles ->
        [true] ; por tanto, { $outcome }.
       *[false] .
    }

## Names of squares and of pairs

hint-square = la casilla de la fila { $row }, columna { $column }
hint-two-squares =
    { $same ->
        [row] las casillas de la fila { $row }, columnas { $column } y { $column2 }
        [column] las casillas de la columna { $column }, filas { $row } y { $row2 }
       *[neither]
            las casillas de la fila { $row }, columna { $column } y de la fila { $row2 }, columna
            { $column2 }
    }
hint-these-squares = estas { hint-count } casillas
hint-pair = el { $number } { hint-color }
# Spanish leaves this pronoun unsaid, so the clauses that can have it select on it.
hint-it = ella
hint-already =
    { $subject } (que ya solo { $squares ->
        [one] podía
       *[other] podían
    } ser { $known })
hint-mix =
    { hint-color } con { $color2 ->
        [yellow] { color-yellow }
        [blue] { color-blue }
        [red] { color-red }
        [white] { color-white }
       *[black] { color-black }
    }

## The square across a mark

hint-neighbor =
    { $aspect ->
        [number] el { $number } { hint-side }
       *[color] el { hint-color } { hint-side }
    }
hint-open-neighbor = su vecina { hint-side }, que es { $what }

## What a square is

hint-number = un { $number }
hint-numbers = { $numbers }
hint-adjective =
    { $noun ->
        [square] { $color ->
            [yellow] amarilla
            [blue] azul
            [red] roja
            [white] blanca
           *[black] negra
        }{ $squares ->
            [one] {""}
           *[other] { $color ->
                [blue] es
               *[other] s
            }
        }
       *[other] { hint-color }
    }
hint-colored-numbers =
    { $count ->
        [one] { $numbers } { $colors }
       *[other] { $numbers } de color { $colors }
    }
hint-neither =
    { $last ->
        [true] { $earlier } ni { $next }
       *[false] { $earlier }, { $next }
    }

hint-must-be =
    { $subject ->
        [ella] debe ser
       *[other] { $subject } { $squares ->
            [one] debe ser
           *[other] { $kind ->
                [colors] deben ser
               *[other] deben ser cada una
            }
        }
    } { $what }
hint-cannot-be =
    { $subject ->
        [ella] no puede
       *[other] { $subject } no { $squares ->
            [one] puede
           *[other] pueden
        }
    } ser { $what }
hint-loses =
    { $subject ->
        [ella] pierde
       *[other] { $subject } { $squares ->
            [one] pierde
           *[other] pierden cada una
        }
    } { hint-count } de sus opciones
hint-would-be =
    { $subject } { $squares ->
        [one] sería
       *[other] { $kind ->
            [colors] serían
           *[other] serían cada una
        }
    } { $what }
hint-could-not-be =
    { $subject } no { $squares ->
        [one] podría
       *[other] podrían
    } ser { $what }
hint-would-lose =
    { $subject } { $squares ->
        [one] perdería
       *[other] perderían cada una
    } { hint-count } de sus opciones

## The heading of a hint

hint-conclusion = { CAPITALIZED($outcome) }.
hint-mistake =
    Revisa { $square }: { $wrong ->
        [number] el número no es correcto.
        [color] el color no es correcto.
       *[both] ni el número ni el color son correctos.
    }

## Reading a mark

hint-lone-mark =
    El { hint-result } solo sale de { $aspect ->
        [number] sumar
       *[color] mezclar
    } { $ways }, así que { $outcome }.
hint-crossed-black =
    El negro con cualquier color da negro, que aquí está tachado, así que { $outcome }.
hint-across =
    { $basis ->
        [recalled] { CAPITALIZED($square) } es { $known } y
       *[other] { CAPITALIZED($square) }
    } { $crossed ->
        [true] no puede
       *[false] tiene que
    } { $aspect ->
        [number] sumar
       *[color] dar
    } { hint-result } con { $neighbor }, { hint-therefore }.

## Each pair is used once

hint-used = { CAPITALIZED($pairs) } { hint-are-used }, { hint-therefore }.
hint-used-recalled =
    { CAPITALIZED($square) } es { $known }, pero como { hint-are-used } { $pairs }, { $outcome }.
hint-used-something-else =
    { CAPITALIZED($pairs) } { hint-are-used }, así que { $square } debe ser otra cosa.
hint-used-all = Ya están todas las { hint-family }, así que { $outcome }.
hint-used-many = Al descartar las parejas ya usadas, { $outcome }.
hint-last-place = { CAPITALIZED($pair) } tiene que ir en algún lugar, y solo cabe en { $square }.
hint-few-places =
    La cuadrícula necesita { hint-count } { hint-family } y solo hay { hint-count } lugares
    posibles, así que { $outcome }.
hint-all-found =
    Ya aparecieron las { hint-count } { hint-family }, así que ninguna otra puede ser
    { $what }{ hint-ending }
hint-shared-pairs =
    { CAPITALIZED($group) } se reparten { $pairs }, así que ninguna otra puede
    tenerlos{ hint-ending }
hint-shared-places =
    { CAPITALIZED($pairs) } solo caben en { $group }, así que ahí no puede ir nada
    más{ hint-ending }

## A what-if: the supposition, what would follow, and the dead end

hint-what-if = ¿Y si { $square } fuera { $what }?
hint-then-mark =
    { $crossed ->
        [true] Entonces, por la marca del { hint-result } tachado, { $outcome }.
       *[false] Entonces, por la marca del { hint-result }, { $outcome }.
    }
hint-then-last-place = Entonces, al quedar un solo lugar para { $pair }, { $outcome }.
hint-then-counting = Entonces, al contar las { hint-family }, { $outcome }.
hint-then-used = Entonces, al descartar las parejas usadas, { $outcome }.
hint-but-nothing-fits =
    Pero entonces ninguna pareja libre cabría en { $square }, así que { $outcome }.
hint-but-used-twice = Pero entonces { $pair } se usaría dos veces, así que { $outcome }.
hint-but-no-place = Pero entonces { $pair } no tendría adónde ir, así que { $outcome }.
hint-but-too-many = Pero entonces habría { hint-count } { hint-family }, así que { $outcome }.
hint-trial = Desde aquí no hay atajo, pero al probarlo todo se ve que { $outcome }.
