drills-practice = S’y exercer

drill-known-neighbor = De l’autre côté du repère
drill-lone-mark = Les repères qui disent tout
drill-used-pairs = Déjà placée
drill-narrowing = Resserrer les choix
drill-last-place = La dernière place
drill-counting = Compter
drill-shared-pairs = Les paires partagées
drill-shared-places = Les cases réservées
drill-what-if = Et si ?
drill-edge = Correspondances de bord
drill-corner = Correspondances de coin
drill-turn = Correspondances par pivot
