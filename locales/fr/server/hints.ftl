### The English file tells what each value means. Here « donc » follows the verb, so it is the
### clause that says it, and the sentence has only a colon.

## Parts that other messages refer to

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
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
hint-family =
    { $aspect ->
        [number] { $number }
       *[color] cases { $color ->
            [white] blanches
            [blue] bleues
            [black] noires
           *[other] { hint-color }s
        }
    }
hint-result =
    { $aspect ->
        [number] { $number }
       *[color] { $color ->
            [orange] de l’orange
           *[other] du { hint-color }
        }
    }
hint-side =
    { $side ->
        [above] du dessus
        [below] du dessous
        [left] de gauche
       *[right] de droite
    }
hint-are-used =
    { $count ->
        [one] est déjà placé
       *[other] sont déjà placés
    }
hint-therefore =
    { $basis ->
        [elimination] par élimination, { $outcome }
       *[other] { $outcome }
    }
hint-ending =
    { $settles ->
        [true] . Ainsi, { $outcome }.
       *[false] .
    }

## Names of squares and of pairs

hint-square = la case ligne { $row }, colonne { $column }
hint-two-squares =
    { $same ->
        [row] les cases ligne { $row }, colonnes { $column } et { $column2 }
        [column] les cases colonne { $column }, lignes { $row } et { $row2 }
       *[neither]
            les cases ligne { $row }, colonne { $column } et ligne { $row2 }, colonne { $column2 }
    }
hint-these-squares = ces { hint-count } cases
hint-pair = le { $number } { hint-color }
hint-it = elle
hint-already = { $subject } (que l’on sait être { $known })
hint-mix =
    { hint-color } + { $color2 ->
        [yellow] { color-yellow }
        [blue] { color-blue }
        [red] { color-red }
        [white] { color-white }
       *[black] { color-black }
    }

## The square across a mark

hint-neighbor =
    { $aspect ->
        [number] le { $number } { hint-side }
       *[color] le { hint-color } { hint-side }
    }
hint-open-neighbor = sa voisine { hint-side }, qui est { $what }

## What a square is

hint-number =
    { $squares ->
        [one] un { $number }
       *[other] des { $number }
    }
hint-numbers = { $numbers }
# After several numbers it agrees with « couleur », or it would seem to be said of the last alone.
hint-adjective =
    { $noun ->
        [number] { hint-color }
       *[other] { $color ->
            [white] blanche
            [blue] bleue
            [black] noire
           *[other] { hint-color }
        }
    }{ $noun ->
        [numbers] { "" }
       *[other] { $squares ->
            [one] { "" }
           *[other] s
        }
    }
hint-colored-numbers =
    { $count ->
        [one] { $numbers } { $colors }
       *[other] { $numbers } de couleur { $colors }
    }
hint-neither =
    { $count ->
        [2] { $last ->
            [true] ni { $earlier } ni { $next }
           *[false] ni { $earlier }, ni { $next }
        }
       *[other] { $earlier }, ni { $next }
    }

## Clauses

hint-must-be =
    { $subject } { $squares ->
        [one] { $after ->
            [so] doit donc être
           *[other] doit être
        }
       *[other] { $after ->
            [so] doivent donc
           *[other] doivent
        } { $kind ->
            [pairs] être chacune
           *[other] être
        }
    } { $what }
hint-cannot-be =
    { $subject } { $squares ->
        [one] ne peut
       *[other] ne peuvent
    } { $kind ->
        [pairs] { $after ->
            [so] donc être
           *[other] être
        }
       *[other] { $after ->
            [so] donc pas être
           *[other] pas être
        }
    } { $what }
hint-loses =
    { $subject } { $squares ->
        [one] perd
       *[other] perdent chacune
    } { $after ->
        [so] ainsi { hint-count }
       *[other] { hint-count }
    } possibilités
hint-would-be =
    { $subject } { $squares ->
        [one] serait
       *[other] { $kind ->
            [pair] seraient chacune
            [pairs] seraient chacune
           *[other] seraient
        }
    } { $what }
hint-could-not-be =
    { $subject } { $squares ->
        [one] ne pourrait
       *[other] ne pourraient
    } { $kind ->
        [pairs] être
       *[other] pas être
    } { $what }
hint-would-lose =
    { $subject } { $squares ->
        [one] perdrait
       *[other] perdraient chacune
    } { hint-count } possibilités

## The heading of a hint

hint-conclusion = { CAPITALIZED($outcome) }.
hint-mistake =
    Revoyez { $square } : { $wrong ->
        [number] le chiffre n’est pas le bon.
        [color] la couleur n’est pas la bonne.
       *[both] ni le chiffre ni la couleur ne conviennent.
    }

## Reading a mark

hint-lone-mark = On n’obtient { hint-result } qu’avec { $ways } : { $outcome }.
hint-crossed-black = Tout mélange avec du noir donne du noir, qui est barré ici : { $outcome }.
hint-across =
    Avec { $neighbor }, { $basis ->
        [recalled] { $square }, qui est { $known },
       *[other] { $square }
    } { $aspect ->
        [number] { $crossed ->
            [true] ne fait pas un total de { $number }
           *[false] fait un total de { $number }
        }
       *[color] { $crossed ->
            [true] { $color ->
                [orange] ne donne pas d’orange
               *[other] ne donne pas de { hint-color }
            }
           *[false] donne { hint-result }
        }
    } : { hint-therefore }.

## Each pair is used once

hint-used = { CAPITALIZED($pairs) } { hint-are-used } : { hint-therefore }.
hint-used-recalled =
    { CAPITALIZED($square) } est { $known }, mais { $pairs } { hint-are-used } : { $outcome }.
hint-used-something-else =
    { CAPITALIZED($pairs) } { hint-are-used } : { $square } doit donc contenir autre chose.
hint-used-all =
    { $aspect ->
        [number] Tous les { hint-family } sont déjà placés : { $outcome }.
       *[color] Toutes les { hint-family } sont déjà trouvées : { $outcome }.
    }
hint-used-many = Si l’on écarte les paires déjà placées, { $outcome }.
hint-last-place =
    { CAPITALIZED($pair) } doit bien aller quelque part, et seule { $square } peut l’accueillir.
hint-few-places =
    Il faut { hint-count } { hint-family } dans la grille, et il n’y a que { hint-count } endroits
    possibles : { $outcome }.
hint-all-found =
    On a trouvé les { hint-count } { hint-family } : aucune autre case ne peut donc être
    { $what }{ hint-ending }
hint-shared-pairs =
    { CAPITALIZED($group) } se partagent { $pairs }, qui ne peuvent donc pas aller
    ailleurs{ hint-ending }
hint-shared-places =
    { CAPITALIZED($pairs) } ne peuvent aller que dans { $group }, qui leur sont donc
    réservées{ hint-ending }

## A what-if

hint-what-if = Et si { $square } était { $what } ?
hint-then-mark =
    Alors, d’après le repère { $aspect ->
        [number] { $number }
       *[color] { hint-color }
    }{ $crossed ->
        [true] { " " }barré
       *[false] { "" }
    }, { $outcome }.
hint-then-last-place = Alors, faute d’un autre endroit pour { $pair }, { $outcome }.
hint-then-counting = Alors, si l’on compte les { hint-family }, { $outcome }.
hint-then-used = Alors, si l’on écarte les paires déjà placées, { $outcome }.
hint-but-nothing-fits = Mais alors, aucune paire libre ne conviendrait à { $square } : { $outcome }.
hint-but-used-twice = Mais alors, { $pair } apparaîtrait deux fois : { $outcome }.
hint-but-no-place = Mais alors, { $pair } n’aurait nulle part où aller : { $outcome }.
hint-but-too-many = Mais alors, il y aurait { hint-count } { hint-family } : { $outcome }.
hint-trial = Il n’y a pas de raccourci ici, mais en essayant tout, on voit que { $outcome }.
