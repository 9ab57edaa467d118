### Le bouton qui copie un texte à partager.

copy-text-copied = C’est copié. Collez-le où vous voulez.
copy-text-failed = Le texte est sélectionné, mais il faudra le copier vous-même.
