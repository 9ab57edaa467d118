## Marks

editor-mark = Mark { $value }
# It goes to the border before.
editor-back = Back
editor-no-mark = No mark
editor-cross-out = Cross out
editor-undo = Undo
editor-redo = Redo
editor-keys =
    Keys: a digit or a color’s letter marks, and - skips. Type x3 for a crossed 3, or 3x and then a
    space. Arrows move, Delete clears, Ctrl+Z undoes and Ctrl+Y redoes.

## What a screen reader says of a border. $first and $second are each an editor-square.

editor-square = row { $row }, column { $column }
editor-bare-border = Between { $first } and { $second }: no mark
editor-marked-border =
    { $crossed ->
        [true] Between { $first } and { $second }: not { $value }
       *[false] Between { $first } and { $second }: { $value }
    }

## How many solutions the grid has

editor-begin = Choose a mark for the ringed border, or skip it. Any border can be tapped.
editor-checking = Checking…
editor-one-solution = One solution. Level: { $level }.
editor-several-solutions = Several solutions so far. Two of them differ in the outlined squares.
editor-no-solution = No solution. The ringed marks cannot all be true.
editor-not-checked = The server cannot be reached. This grid will be checked as soon as it is back.

## Grids

editor-size = Size
editor-grids = Grids
editor-grid = Grid { $number }
editor-add-grid = Add a grid
editor-remove-grid = Remove this one
editor-ask-resize = Changing the size clears this grid’s marks.
editor-ask-remove = Remove grid { $number }?

## Saving and drafts

editor-title = Title
editor-untitled = Untitled
editor-save = Save the magazine
editor-save-as-new = Save as a new magazine
editor-saving = Saving…
editor-sign-in = Sign in
editor-discard = Discard draft
editor-ask-discard = Discard this draft? Everything that you have not saved will be lost.
editor-drafts = Your unsaved drafts
editor-other-tab = This draft was saved or discarded in another tab.
editor-draft-not-kept = This browser cannot keep your draft, so save it before you leave.
editor-not-saved = The server did not answer. Your grids are still here, so try again in a moment.
editor-not-yours =
    This magazine has been deleted, or is not yours to change any more. You can keep your grids by
    saving them as a new one.
editor-changed-elsewhere =
    This magazine was changed somewhere else after you began. Save your grids as a new one to keep
    both, or discard your draft to see the other.
editor-signed-out = You have been signed out, but you can save your grids as a guest.
editor-signed-out-draft-waits =
    You have been signed out. Your draft will wait on the Magazines page while you sign in, or you
    can save it as a guest.
