relax-refused-no-grid = Dieses Heft hat { $count } Gitter.
relax-refused-solved = Dieses Gitter ist gelöst. Beginne es neu, um es noch mal zu malen.
hint-refused-early = Den Lösungsweg gibt es, wenn die Runde vorbei ist.
