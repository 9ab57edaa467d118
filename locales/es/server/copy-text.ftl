copy-text-copied = Copiado. Pégalo donde quieras.
copy-text-failed = Está seleccionado, pero tendrás que copiarlo tú.
