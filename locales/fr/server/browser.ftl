### What a browser cannot do, and what it shows when Game Night is put on a home screen.

cookies-blocked =
    Ce navigateur bloque les cookies, et il nous en faut un pour vous reconnaître. Autorisez-les
    pour ce site dans les réglages du navigateur, puis réessayez. Sur un iPhone, désactivez
    « Bloquer tous les cookies » dans les réglages de Safari.
cookies-need-https =
    Nous ne pouvons vous reconnaître qu’à l’adresse { $address } : rendez-vous là-bas pour jouer.

old-browser-title = Ce navigateur est trop ancien pour jouer
old-browser-advice =
    Mettez-le à jour, ou prenez un autre appareil. Il faut au moins Chrome 85, Safari 15 ou
    Firefox 91.
old-browser-tv = Pour le grand écran, vous pouvez aussi brancher un ordinateur sur la télé.

install-description = Des jeux de réflexion pour une soirée entre amis, chacun sur son téléphone.
cookies-try-again = Réessayer
