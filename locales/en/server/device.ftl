### Several players on one device.

device-title = Who’s playing?
# In the masthead, beside the current player's name.
device-switch = Switch
device-playing-now = Playing now
device-needs-password = Needs a password
device-now-playing = You are now playing as { $name }.
device-someone-else = Pick someone else
device-unknown-player = That player is not on this device anymore.
device-switched-away = This device has switched to another player.
device-page-of-another =
    This device has switched to { $name } since that page was opened, so nothing was changed.

## Adding a player

device-sharing = Sharing this device? <a href="{ $address }">Add another player.</a>
device-add = Add a player
device-add-now = Add and play
device-add-note =
    Up to { $most } players, each with their own games. Played before?
    <a href="{ $address }">Use a password or a return code.</a>
device-name-taken = { $name } is on this device already.
device-full = A device holds up to { $most } players. Forget one of them to make room.

## Being remembered

device-on-this-device = On this device
device-guest-note =
    { $name } has no password, so anyone here can play as { $name }. Is that you, and do you have an
    account? <a href="{ $address }">Sign in and bring your games along.</a>
device-remember = Remember me here
device-remember-note = Anyone with this device can then play as you, with no password.
device-is-remembered = Anyone with this device can switch to { $name }, with no password.
device-is-not-remembered = Switching back to { $name } will take a password.
device-ask-password = Ask for my password

## Forgetting a player

device-forget-someone = Forget a player
device-forget = Forget { $name }
device-forget-ask = Forget { $name } on this device?
device-forget-guest =
    { $name } has no password, so this return code is the only way back to their games, ratings and
    magazines. Take a screenshot first.
device-forget-account = { $name } keeps all their games, and can sign in again with their password.
device-forget-drafts = Any grids that they have not saved in the editor are cleared.
device-forget-with-code = I have the code, forget them
device-forget-now = Forget them
device-keep = Keep them
