## The library

library-heading = Magazines
library-yours = Les vôtres
library-ready-made = Prêts à jouer
library-make = Créer le vôtre
library-generate-one = En générer un
library-level = Niveau
library-climbing = Progressif
library-generate = Générer
library-generating = Génération en cours
library-progress =
    { $made ->
        [one] On mélange les couleurs : { $made } grille sur { $count }
       *[other] On mélange les couleurs : { $made } grilles sur { $count }
    }
library-open = Ouvrir le magazine
library-import-one = En importer un
library-file = Un fichier texte, CSV ou TSV
library-paste = Ou collez-le ici
library-import = Importer
library-copy-one = Recopier un magazine papier
library-about-editor =
    Touchez chaque bordure pour lui donner son repère. L’éditeur vous dit au fur et à mesure si la
    grille a une seule solution et, sinon, où regarder.
library-open-editor = Ouvrir l’éditeur
library-no-grids = Demandez au moins une grille.
library-full =
    { $most ->
        [one] Vous avez déjà { $most } magazine. Supprimez-le d’abord.
       *[other] Vous avez déjà { $most } magazines. Supprimez-en un d’abord.
    }

## One magazine

magazine-size =
    { $count ->
        [one] { $count } grille { $size }×{ $size }
       *[other] { $count } grilles { $size }×{ $size }
    }
magazine-contents =
    { $levels ->
        [1] { $sizes }, niveau { $easiest }
       *[other] { $sizes }, de { $easiest } à { $hardest }
    }
magazine-contents-and-solved = { $contents }. Vous en avez résolu { $solved }.
magazine-title = Titre
magazine-grid = Grille { $number }
magazine-level = { CAPITALIZED($level) }
magazine-best = record { $time }
magazine-relax = Détente
magazine-relax-together = Détente à plusieurs
magazine-race-it = Faire la course
magazine-print = Imprimer
magazine-export = Exporter
magazine-edit = Modifier
magazine-edit-copy = Modifier une copie
magazine-rename-or-delete = Renommer ou supprimer
magazine-rename = Renommer
magazine-delete = Supprimer ce magazine
magazine-about-deleting =
    La suppression est définitive. Les autres personnes qui ont joué à ce magazine le gardent, avec
    leur progression.
magazine-whose-progress = Progression affichée
magazine-tally = { $solved } sur { $count }
magazine-alone = En solo : { $tally }
magazine-with =
    { $more ->
        [0] Avec { $names } : { $tally }
        [one] Avec { $names } et { $more } autre personne : { $tally }
       *[other] Avec { $names } et { $more } autres personnes : { $tally }
    }
magazine-carry-on =
    Pour continuer, appuyez sur « { magazine-relax-together } » et lancez la partie avec les mêmes
    personnes.
magazine-unknown = Ce magazine n’existe pas. Il a peut-être été supprimé.
magazine-not-yours = Ce magazine n’est pas à vous : vous ne pouvez pas le modifier.
magazine-no-longer-yours = Ce magazine n’est plus à vous : vous ne pouvez plus le modifier.
magazine-changed = Ce magazine a été modifié depuis que vous avez commencé.

## The booklet

booklet-back = Retour au magazine
booklet-how-to-play = Comment jouer
booklet-rules =
    Donnez à chaque case un chiffre et une couleur, en utilisant chaque paire une fois exactement.
    Sur une bordure, un chiffre est la somme des deux cases voisines, et une couleur leur mélange.
    Tout peut se répéter dans une ligne ou une colonne.
booklet-crossed = Un repère barré est faux : cette somme ne fait pas 5.
booklet-aid = Aide-mémoire { $size }×{ $size }
booklet-paints = de { $first } à { $last } ; { $colors }
booklet-letters = { $letters }.
booklet-tally = Rayez chaque paire utilisée.
booklet-solutions = Solutions
booklet-solution = Solution { $number }

## The editor's page, and what the server tells it

editor-page = Éditeur
editor-heading = Éditeur de magazines
editor-leave = Retour aux magazines
editor-needs-scripts =
    L’éditeur a besoin de JavaScript. Vous pouvez aussi
    <a href="{ $address }">saisir un magazine sous forme de texte</a>.
editor-too-hard = Cette grille est trop longue à vérifier.
editor-shared-border = Chaque repère doit avoir sa propre bordure.
editor-impossible-mark = Une grille de cette taille ne peut pas avoir un tel repère.
