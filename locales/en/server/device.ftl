### Several players on one device.

device-unknown-player = That player is not on this device anymore.
device-name-taken = { $name } is on this device already.
device-full = A device holds up to { $most } players. Forget one of them to make room.
