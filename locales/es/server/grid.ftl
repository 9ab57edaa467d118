grid-picture = Una cuadrícula de { $size } por { $size }
