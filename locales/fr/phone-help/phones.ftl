## When the link works only on this computer

phones-not-listening =
    Arrêtez Game Night et relancez-le avec { $option } à la fin de la commande. Votre salle sera
    toujours là.
phones-no-network =
    Cet ordinateur n’est sur aucun réseau. Connectez-le à un Wi-Fi ou au partage de connexion d’un
    téléphone, et le lien changera tout seul.
phones-opened-as-localhost =
    Ouvrez Game Night à l’adresse de cet ordinateur sur votre Wi-Fi, et partagez le lien que vous y
    trouverez.

## Things to try

phones-same-wi-fi =
    <b>Vérifiez le Wi-Fi.</b> Les téléphones doivent être sur le même réseau que l’ordinateur qui fait
    tourner Game Night, sans VPN.
phones-other-address = <b>Essayez une autre adresse.</b> Le lien et le code QR suivront.
phones-firewall =
    <b>Vérifiez le pare-feu de l’ordinateur.</b> Il doit laisser Python accepter des connexions. Sous
    Windows, réglez aussi votre Wi-Fi sur « Réseau privé ».
phones-guest-network =
    <b>Un Wi-Fi d’invités, d’hôtel ou de campus ?</b> Les appareils y sont souvent isolés. Activez le
    partage de connexion d’un téléphone et connectez-y tout le monde, ordinateur compris.

## The computer's addresses

phones-addresses = Adresses de cet ordinateur
phones-address = { $kind } : { $ip }
phones-address-in-use = { $kind } : { $ip } (utilisée)
phones-kind-wi-fi = Wi-Fi
phones-kind-network = Réseau local
phones-kind-hotspot = Point d’accès de cet ordinateur
phones-kind-virtual = Réseau virtuel
phones-kind-bluetooth = Bluetooth
phones-kind-vpn = VPN
phones-changed = C’est fait. Faites scanner le code à nouveau.
phones-not-changed = Impossible d’utiliser cette adresse. Réessayez, ou choisissez-en une autre.
