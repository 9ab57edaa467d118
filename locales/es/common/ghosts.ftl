ghost-name = { $name } (fantasma)
ghost-own = Tu fantasma
