ghost-name = { $name } (fantôme)
ghost-own = Votre fantôme
