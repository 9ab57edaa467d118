### For a host whose guests' phones cannot reach the computer that runs the server.

## When the link works only on this computer

phones-not-listening =
    Stop Game Night and start it again with { $option } at the end of the command. Your room will
    still be here.
phones-no-network =
    This computer is on no network. Join a Wi-Fi or a phone’s hotspot, and the link will change by
    itself.
phones-opened-as-localhost =
    Open Game Night at this computer’s address on your Wi-Fi, and share the link that you get there.

## Things to try

phones-same-wi-fi =
    <b>Check the Wi-Fi.</b> Phones must be on the same network as the computer that runs Game Night,
    with any VPN switched off.
phones-other-address = <b>Try another address.</b> The link and the QR code will follow.
phones-firewall =
    <b>Check the computer’s firewall.</b> It must let Python accept connections. On Windows, also set
    your Wi-Fi to “Private network”.
phones-guest-network =
    <b>On a guest, hotel or campus Wi-Fi?</b> Those often keep devices apart. Turn on a phone’s
    hotspot, and have everyone join it, the computer too.

## The computer's addresses

phones-addresses = This computer’s addresses
phones-address = { $kind }: { $ip }
phones-address-in-use = { $kind }: { $ip } (in use)
phones-kind-wi-fi = Wi-Fi
phones-kind-network = Local network
phones-kind-hotspot = This computer’s hotspot
phones-kind-virtual = Virtual network
phones-kind-bluetooth = Bluetooth
phones-kind-vpn = VPN
phones-changed = Done. Have someone scan the code again.
phones-not-changed = That address could not be used. Try again, or pick another.
