refused-address-not-yours = Changer l’adresse est réservé à l’hôte, depuis l’ordinateur qui fait tourner Game Night.
refused-address-unknown = Cette adresse n’est pas celle de cet ordinateur.
