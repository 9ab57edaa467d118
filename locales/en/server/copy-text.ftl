### The button that copies a text to share.

copy-text-copied = Copied. Paste it wherever you like.
copy-text-failed = It’s selected, but you’ll have to copy it yourself.
