## The lobby

relax-pitch = Résolvez ensemble les grilles d’un magazine, à votre rythme, dans l’ordre voulu.
relax-how-shared =
    Tout le monde peint les mêmes grilles, et votre progression est gardée pour la prochaine fois.
relax-how-hints =
    Un indice montre d’abord où regarder ; redemandez pour savoir pourquoi. Seule une grille résolue
    sans indice ni vérification peut établir un record.
relax-how-keys =
    { $hint } pour un indice et ses étapes, { $check } pour vérifier, { $grids } pour la liste des
    grilles.
