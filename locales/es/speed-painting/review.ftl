review-standings = La clasificación tras esta cuadrícula
review-all-grids = Las { $n } cuadrículas
