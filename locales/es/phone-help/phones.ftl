## When the link works only on this computer

phones-not-listening =
    Detén Game Night y vuelve a iniciarlo con { $option } al final del comando. Tu sala seguirá
    aquí.
phones-no-network =
    Esta computadora no está en ninguna red. Conéctala a un wifi o al punto de acceso de un
    teléfono, y el enlace cambiará solo.
phones-opened-as-localhost =
    Abre Game Night con la dirección de esta computadora en tu wifi, y comparte el enlace que veas
    ahí.

## Things to try

phones-same-wi-fi =
    <b>Revisa el wifi.</b> Los teléfonos deben estar en la misma red que la computadora que ejecuta
    Game Night, y sin VPN.
phones-other-address = <b>Prueba otra dirección.</b> El enlace y el código QR cambiarán con ella.
phones-firewall =
    <b>Revisa el firewall de la computadora.</b> Debe dejar que Python acepte conexiones. En
    Windows, marca también tu wifi como «Red privada».
phones-guest-network =
    <b>¿Es un wifi de invitados, de hotel o de campus?</b> Suelen aislar los dispositivos. Activa el
    punto de acceso de un teléfono y conecta todo a él, también la computadora.

## The computer's addresses

phones-addresses = Direcciones de esta computadora
phones-address = { $kind }: { $ip }
phones-address-in-use = { $kind }: { $ip } (en uso)
phones-kind-wi-fi = Wifi
phones-kind-network = Red local
phones-kind-hotspot = Punto de acceso de esta computadora
phones-kind-virtual = Red virtual
phones-kind-bluetooth = Bluetooth
phones-kind-vpn = VPN
phones-changed = Listo. Pide a alguien que vuelva a escanear el código.
phones-not-changed = No se pudo usar esa dirección. Inténtalo de nuevo o elige otra.
