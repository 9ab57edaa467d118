grid-picture = Una cuadrícula de { $size } por { $size }
grid-picture-row = Fila { $row }: { $paints }.
grid-picture-wrong = { $paint } (incorrecta)
