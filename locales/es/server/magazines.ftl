## The library

library-heading = Revistas
library-yours = Las tuyas
library-ready-made = Listas para jugar
library-make = Haz la tuya
library-generate-one = Generar una
library-level = Nivel
library-climbing = Creciente
library-generate = Generar
library-generating = Generando
library-progress = Mezclando pintura: { $made } de { $count } cuadrículas
library-open = Abrir la revista
library-import-one = Importar una
library-file = Un archivo de texto, CSV o TSV
library-paste = O pégala aquí
library-import = Importar
library-copy-one = Copiar una del papel
library-about-editor =
    Toca cada borde y ponle su marca. El editor te va diciendo si la cuadrícula tiene una sola
    solución y, si no, dónde mirar.
library-open-editor = Abrir el editor
library-no-grids = Pide al menos una cuadrícula.
library-full = Ya tienes { $most } revistas. Elimina una primero.

## One magazine

magazine-size = { $count } de { $size }×{ $size }
magazine-contents =
    { $levels ->
        [1] { $sizes }, nivel { $easiest }
       *[other] { $sizes }, de { $easiest } a { $hardest }
    }
magazine-contents-and-solved = { $contents }. Has resuelto { $solved }.
magazine-title = Título
magazine-grid = Cuadrícula { $number }
magazine-level = { CAPITALIZED($level) }
magazine-best = récord { $time }
magazine-relax = Con calma
magazine-relax-together = En compañía
magazine-race-it = Competir
magazine-print = Imprimir
magazine-export = Exportar
magazine-edit = Editar
magazine-edit-copy = Editar una copia
magazine-rename-or-delete = Renombrar o eliminar
magazine-rename = Renombrar
magazine-delete = Eliminar esta revista
magazine-about-deleting =
    Eliminarla no se puede deshacer. Las demás personas que la hayan jugado la conservan, con su
    progreso.
magazine-whose-progress = Progreso de quién
magazine-tally = { $solved } de { $count }
magazine-alone = A solas: { $tally }
magazine-with =
    { $more ->
        [0] Con { $names }: { $tally }
       *[other] Con { $names } y { $more } más: { $tally }
    }
magazine-carry-on =
    Para continuar, pulsa «{ magazine-relax-together }» y empieza con las mismas personas.
magazine-unknown = Esa revista no existe. Puede que se haya eliminado.
magazine-not-yours = Solo puede cambiar una revista la persona a quien pertenece.
magazine-no-longer-yours = Ya no puedes cambiar esta revista.
magazine-changed = Esta revista se cambió después de que empezaras.

## The booklet

booklet-back = Volver a la revista
booklet-how-to-play = Cómo se juega
booklet-rules =
    Pon en cada casilla un número y un color, y usa cada pareja exactamente una vez. Un número entre
    dos casillas es su suma, y un color es su mezcla. En filas y columnas se puede repetir de todo.
booklet-crossed = Una marca tachada es falsa: esta suma no es 5.
booklet-aid = Guía para { $size }×{ $size }
booklet-paints = De { $first } a { $last }; { $colors }
booklet-letters = { $letters }.
booklet-tally = Tacha cada pareja al usarla.
booklet-solutions = Soluciones
booklet-solution = Solución { $number }

## The editor's page, and what the server tells it

editor-page = Editor
editor-heading = Editor de revistas
editor-leave = Volver a las revistas
editor-needs-scripts =
    El editor necesita JavaScript. También puedes <a href="{ $address }">escribir una revista como
    texto</a>.
editor-too-hard = Esta cuadrícula tarda demasiado en comprobarse.
editor-shared-border = Cada marca necesita su propio borde.
editor-impossible-mark = Una cuadrícula de este tamaño no puede tener esa marca.
