## Settings that do not go together

invalid-magazine-and-grids = Choisissez soit un magazine enregistré, soit des grilles et un niveau.
invalid-plan = Indiquez les tailles et les nombres de grilles, par exemple 3x3:4,4x4:2.
invalid-plan-size = Il n’y a pas de grille { $size } : les tailles sont 3×3, 4×4 et 5×5.
invalid-plan-none = Demandez au moins une grille { $size }×{ $size }, ou retirez cette taille.
invalid-plan-too-long = Un nouveau magazine contient au plus { $most } grilles.
invalid-pile = Ce plateau laisse au plus { $most } tuiles pour la pioche.
invalid-race-pile = Pour une course, il faut une tuile par personne.
invalid-sprint-pile = Un sprint compte au plus { $most } tuiles.
invalid-rounds = Seules les parties classiques et aux points ont plusieurs manches.
invalid-helps = On ne peut pas à la fois interdire et imposer de faire pivoter une tuile.

## The $field that begins each sentence below is one of these two.

invalid-field = Le champ « { $name } »
invalid-whole = Ce contenu

## Fields

invalid-json = Le corps de la requête n’est pas du JSON valide.
invalid-extra = Aucun champ ne s’appelle { $name }.
invalid-missing = { $field } est manquant.
invalid-choice = { $field } doit valoir { $choices }.
invalid-other =
    { $english ->
       *[other] { $field } n’est pas valide.
    }

## Kinds of value

invalid-boolean = { $field } doit être un booléen.
invalid-boolean-text = { $field } ne peut pas se lire comme un booléen.
invalid-integer = { $field } doit être un nombre entier.
invalid-integer-text = { $field } ne peut pas se lire comme un nombre entier.
invalid-integer-size = { $field } a trop de chiffres.
invalid-fraction = { $field } doit être un nombre entier, sans décimales.
invalid-number = { $field } doit être un nombre.
invalid-infinite = { $field } doit être un nombre fini.
invalid-string = { $field } doit être un texte.
invalid-unicode = { $field } doit être un texte Unicode valide.
invalid-list = { $field } doit être une liste.
invalid-array = { $field } doit être un tableau.
invalid-object = { $field } doit être un objet.
invalid-dictionary = { $field } doit être un dictionnaire.
invalid-model = { $field } doit être un dictionnaire de type { $model }.
invalid-fields = { $field } doit être un objet avec des champs.

## Limits

invalid-above = { $field } doit être supérieur à { $limit }.
invalid-at-least = { $field } doit valoir au moins { $limit }.
invalid-below = { $field } doit être inférieur à { $limit }.
invalid-at-most = { $field } doit valoir au plus { $limit }.
invalid-pattern = { $field } doit suivre le motif « { $pattern } ».
invalid-long-string =
    { $field } doit compter au plus { $limit } { $limit ->
        [one] caractère
       *[other] caractères
    }.
invalid-too-many-keys = { $field } doit compter au plus { $limit } éléments.

## $kind is List, Tuple or Dictionary.

invalid-too-few =
    { $field } doit compter au moins { $limit } { $limit ->
        [one] élément
       *[other] éléments
    }, et non { $length }.
invalid-too-many =
    { $field } doit compter au plus { $limit } { $limit ->
        [one] élément
       *[other] éléments
    }, et non { $length }.
