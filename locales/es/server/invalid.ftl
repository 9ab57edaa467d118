## Settings that do not go together

invalid-magazine-and-grids =
    Elige una revista guardada, o bien cuadrículas y un nivel, pero no ambas cosas.
invalid-plan = Escribe las cuadrículas como tamaños y cantidades, por ejemplo 3x3:4,4x4:2.
invalid-plan-size = No hay cuadrículas de { $size }: los tamaños son 3×3, 4×4 y 5×5.
invalid-plan-none = Pide al menos una cuadrícula de { $size }×{ $size }, u omite ese tamaño.
invalid-plan-too-long = Una revista nueva tiene como mucho { $most } cuadrículas.
invalid-pile = Este tablero deja como mucho { $most } fichas para la pila.
invalid-race-pile = En una carrera hace falta una ficha por persona.
invalid-sprint-pile = Un sprint tiene como mucho { $most } fichas.
invalid-rounds = Solo el juego clásico y el juego por puntos tienen más de una ronda.
invalid-helps = A nadie se le puede prohibir y exigir el giro a la vez.

invalid-field = El campo «{ $name }»
invalid-whole = Este contenido

## Fields

invalid-json = El cuerpo de la solicitud no es JSON válido.
invalid-extra = No hay ningún campo llamado { $name }.
invalid-missing = { $field } es obligatorio.
invalid-choice = { $field } debe ser { $choices }.
invalid-other =
    { $english ->
       *[other] { $field } no es válido.
    }

## Kinds of value

invalid-boolean = { $field } debe ser un booleano.
invalid-boolean-text = { $field } no se puede leer como un booleano.
invalid-integer = { $field } debe ser un número entero.
invalid-integer-text = { $field } no se puede leer como un número entero.
invalid-integer-size = { $field } tiene demasiadas cifras.
invalid-fraction = { $field } debe ser un número entero, sin decimales.
invalid-number = { $field } debe ser un número.
invalid-infinite = { $field } debe ser un número finito.
invalid-string = { $field } debe ser un texto.
invalid-unicode = { $field } debe ser un texto Unicode válido.
invalid-list = { $field } debe ser una lista.
invalid-array = { $field } debe ser un array.
invalid-object = { $field } debe ser un objeto.
invalid-dictionary = { $field } debe ser un diccionario.
invalid-model = { $field } debe ser un diccionario o una instancia de { $model }.
invalid-fields = { $field } debe ser un diccionario o un objeto con campos.

## Limits

invalid-above = { $field } debe ser mayor que { NUMBER($limit, useGrouping: 0) }.
invalid-at-least = { $field } debe ser como mínimo { NUMBER($limit, useGrouping: 0) }.
invalid-below = { $field } debe ser menor que { NUMBER($limit, useGrouping: 0) }.
invalid-at-most = { $field } debe ser como máximo { NUMBER($limit, useGrouping: 0) }.
invalid-pattern = { $field } debe seguir el patrón «{ $pattern }».
invalid-long-string =
    { $limit ->
        [one] { $field } debe tener como máximo { $limit } carácter.
       *[other] { $field } debe tener como máximo { $limit } caracteres.
    }
invalid-too-many-keys = { $field } debe tener como máximo { $limit } elementos.

invalid-too-few =
    { $limit ->
        [one] { $field } debe tener como mínimo { $limit } elemento, y no { $length }.
       *[other] { $field } debe tener como mínimo { $limit } elementos, y no { $length }.
    }
invalid-too-many =
    { $limit ->
        [one] { $field } debe tener como máximo { $limit } elemento, y no { $length }.
       *[other] { $field } debe tener como máximo { $limit } elementos, y no { $length }.
    }
