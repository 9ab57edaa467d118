speed-own-head-start = ¡Ya! Sales con ventaja.
speed-head-start-one = { $name } sale con ventaja
speed-head-start-several = { $n } personas salen con ventaja
speed-grid-on-its-way = Los demás reciben la cuadrícula cuando el reloj llegue a cero.
