ghost-name = Geist von { $name }
ghost-own = Dein Geist
