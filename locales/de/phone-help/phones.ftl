## When the link works only on this computer

phones-not-listening =
    Beende Game Night und starte es neu, mit { $option } am Ende des Befehls. Dein Raum bleibt
    erhalten.
phones-no-network =
    Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit einem WLAN oder einem Handy-Hotspot,
    dann ändert sich der Link von selbst.
phones-opened-as-localhost =
    Öffne Game Night unter der Adresse dieses Computers in deinem WLAN und teile den Link, den du
    dort bekommst.

## Things to try

phones-same-wi-fi =
    <b>Prüfe das WLAN.</b> Die Handys müssen im selben Netzwerk sein wie der Computer, auf dem Game
    Night läuft, und zwar ohne VPN.
phones-other-address = <b>Probiere eine andere Adresse.</b> Link und QR-Code passen sich an.
phones-firewall =
    <b>Prüfe die Firewall des Computers.</b> Sie muss Python eingehende Verbindungen erlauben. Stell
    unter Windows außerdem dein WLAN auf „Privates Netzwerk“.
phones-guest-network =
    <b>Im Gäste-, Hotel- oder Uni-WLAN?</b> Dort sehen sich Geräte oft nicht. Schalte einen
    Handy-Hotspot ein und verbinde alle damit, auch den Computer.

## The computer's addresses

phones-addresses = Adressen dieses Computers
phones-address = { $kind }: { $ip }
phones-address-in-use = { $kind }: { $ip } (aktiv)
phones-kind-wi-fi = WLAN
phones-kind-network = Lokales Netzwerk
phones-kind-hotspot = Hotspot dieses Computers
phones-kind-virtual = Virtuelles Netzwerk
phones-kind-bluetooth = Bluetooth
phones-kind-vpn = VPN
phones-changed = Erledigt. Lass jemanden den Code noch mal scannen.
phones-not-changed =
    Diese Adresse ließ sich nicht verwenden. Versuch es noch mal oder wähle eine andere.
