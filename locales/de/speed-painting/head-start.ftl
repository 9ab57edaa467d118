speed-own-head-start = Los! Du hast einen Vorsprung.
speed-head-start-one = { $name } hat einen Vorsprung
speed-head-start-several = { $n } Personen haben einen Vorsprung
speed-grid-on-its-way = Alle anderen bekommen das Gitter, wenn die Uhr abgelaufen ist.
