refused-address-not-yours =
    Nur die Spielleitung kann die Adresse ändern, und zwar an dem Computer, auf dem Game Night
    läuft.
refused-address-unknown = Das ist keine Adresse dieses Computers.
