## Marks

editor-mark = Repère { $value }
editor-back = Retour
editor-no-mark = Aucun
editor-cross-out = Barrer
editor-undo = Annuler
editor-redo = Rétablir
editor-keys =
    Clavier : un chiffre ou la lettre d’une couleur pose un repère (C pour { letter-white }, I pour
    { letter-purple }), et la touche à droite du 0 passe la bordure. Tapez x3 pour un 3 barré, ou 3x
    puis une espace. Les flèches déplacent, Suppr efface, Ctrl+Z annule et Ctrl+Y rétablit.

## What a screen reader says of a border

editor-square = ligne { $row }, colonne { $column }
editor-bare-border = Entre { $first } et { $second } : aucun repère
editor-marked-border =
    { $crossed ->
        [true] Entre { $first } et { $second } : { $value } barré
       *[false] Entre { $first } et { $second } : { $value }
    }

## How many solutions the grid has

editor-begin =
    Choisissez un repère pour la bordure entourée, ou passez-la. Vous pouvez en toucher une autre.
editor-checking = Vérification…
editor-one-solution = Une seule solution. Niveau : { $level }.
editor-several-solutions =
    Encore plusieurs solutions. Deux d’entre elles diffèrent dans les cases encadrées.
editor-no-solution = Aucune solution. Les repères entourés ne peuvent pas tous être vrais.
editor-not-checked = Le serveur est injoignable. Cette grille sera vérifiée dès son retour.

## Grids

editor-size = Taille
editor-grids = Grilles
editor-grid = Grille { $number }
editor-add-grid = Ajouter une grille
editor-remove-grid = Retirer celle-ci
editor-ask-resize = Changer de taille efface les repères de cette grille.
editor-ask-remove = Retirer la grille { $number } ?

## Saving and drafts

editor-title = Titre
editor-untitled = Sans titre
editor-save = Enregistrer le magazine
editor-save-as-new = Enregistrer une copie
editor-saving = Enregistrement…
editor-sign-in = Se connecter
editor-discard = Jeter le brouillon
editor-ask-discard = Jeter ce brouillon ? Tout ce qui n’est pas enregistré sera perdu.
editor-drafts = Vos brouillons non enregistrés
editor-other-tab = Ce brouillon a été enregistré ou jeté dans un autre onglet.
editor-draft-not-kept =
    Ce navigateur ne peut pas garder votre brouillon : enregistrez-le avant de partir.
editor-not-saved =
    Le serveur n’a pas répondu. Vos grilles sont toujours là : réessayez dans un instant.
editor-not-yours =
    Ce magazine a été supprimé, ou n’est plus à vous. Pour garder vos grilles, enregistrez-en une
    copie.
editor-changed-elsewhere =
    Ce magazine a été modifié ailleurs depuis que vous avez commencé. Enregistrez une copie pour
    garder les deux versions, ou jetez votre brouillon pour voir l’autre.
editor-signed-out =
    Votre session a pris fin, mais vous pouvez enregistrer vos grilles sans compte.
editor-signed-out-draft-waits =
    Votre session a pris fin. Votre brouillon vous attendra sur la page Magazines le temps de vous
    reconnecter. Vous pouvez aussi l’enregistrer sans compte.
