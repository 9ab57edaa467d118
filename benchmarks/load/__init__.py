"""Many rooms of real games on one core, beside two relays that judge and store nothing."""
