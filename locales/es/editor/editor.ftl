## Marks

editor-mark = Marcar { $value }
editor-back = Atrás
editor-no-mark = Sin marca
editor-cross-out = Tachar
editor-undo = Deshacer
editor-redo = Rehacer
editor-keys =
    Teclado: un número o las letras de un color marcan, y - salta el borde. Para un 3 tachado,
    escribe x3, o 3x y un espacio. Las flechas mueven, Supr borra, Ctrl+Z deshace y Ctrl+Y rehace.

## What a screen reader says of a border

editor-square = fila { $row }, columna { $column }
editor-bare-border = Entre { $first } y { $second }: sin marca
editor-marked-border =
    { $crossed ->
        [true] Entre { $first } y { $second }: { $value } tachado
       *[false] Entre { $first } y { $second }: { $value }
    }

## How many solutions the grid has

editor-begin = Elige una marca para el borde señalado, o sáltalo. Puedes tocar cualquier borde.
editor-checking = Comprobando…
editor-one-solution = Una solución. Nivel: { $level }.
editor-several-solutions =
    Por ahora hay varias soluciones. Dos de ellas difieren en las casillas señaladas.
editor-no-solution = Sin solución. Las marcas señaladas no pueden ser todas ciertas.
editor-not-checked = No hay conexión con el servidor. La cuadrícula se comprobará en cuanto vuelva.

## Grids

editor-size = Tamaño
editor-grids = Cuadrículas
editor-grid = Cuadrícula { $number }
editor-add-grid = Añadir otra
editor-remove-grid = Quitar esta
editor-ask-resize = Al cambiar el tamaño se borran las marcas de esta cuadrícula.
editor-ask-remove = ¿Quitar la cuadrícula { $number }?

## Saving and drafts

editor-title = Título
editor-untitled = Sin título
editor-save = Guardar la revista
editor-save-as-new = Guardar como nueva
editor-saving = Guardando…
editor-sign-in = Iniciar sesión
editor-discard = Descartar borrador
editor-ask-discard = ¿Descartar este borrador? Se perderá todo lo que no hayas guardado.
editor-drafts = Tus borradores sin guardar
editor-other-tab = Este borrador se guardó o se descartó en otra pestaña.
editor-draft-not-kept =
    Este navegador no puede conservar tu borrador, así que guárdalo antes de salir.
editor-not-saved =
    El servidor no respondió. Tus cuadrículas siguen aquí: inténtalo de nuevo en un momento.
editor-not-yours =
    Esta revista se eliminó, o ya no puedes cambiarla. Para conservar tus cuadrículas, guárdalas
    como una revista nueva.
editor-changed-elsewhere =
    Esta revista se cambió en otro sitio después de que empezaras. Guarda tus cuadrículas como una
    nueva para conservar ambas, o descarta tu borrador para ver la otra.
editor-signed-out = Se cerró tu sesión, pero puedes guardar tus cuadrículas sin cuenta.
editor-signed-out-draft-waits =
    Se cerró tu sesión. Tu borrador te espera en la página Revistas mientras vuelves a entrar, o
    puedes guardarlo sin cuenta.
