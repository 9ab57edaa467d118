copy-text-copied = Kopiert. Füg es ein, wo du magst.
copy-text-failed = Der Text ist markiert, kopieren musst du ihn aber selbst.
