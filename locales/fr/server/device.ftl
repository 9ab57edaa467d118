device-unknown-player = Cette personne n’est plus sur cet appareil.
device-name-taken = { $name } est déjà sur cet appareil.
device-full = Un appareil retient { $most } personnes au plus. Retirez-en une pour faire de la place.
