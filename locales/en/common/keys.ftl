### Shortcuts while painting. Each is one capital from A to Z, and none may be a paint's key.

key-pencil = P
key-aid = A
key-hint = H
key-check = C
key-grids = G
