### Why the server refuses a request, outside any room.

## Addresses and requests

refused-not-found = There is nothing at this address.
refused-method = Method Not Allowed.
# $english is a library's own sentence. Selecting on it is how a translation leaves it out.
refused-request = { $english }
refused-too-large = That is too large. Even a magazine may be only 1 MB.
refused-bad-origin = That request came from another site's page.
# $origin and $public are web addresses. Host and --public-url are names, and stay as they are.
refused-host-rewritten =
    That request came from { $origin }, which this server does not know as its own address. If you were on Game Night there, a proxy is rewriting the Host header: ask whoever runs the server to set --public-url. Otherwise it came from another site's page, and changed nothing.
refused-not-public-url =
    That request came from { $origin }, but this server's address is set to { $public }. If you were on Game Night, go to that address, or ask whoever runs the server to correct --public-url. Otherwise it came from another site's page, and changed nothing.
refused-no-rankings = { $game } has no rankings.
refused-unknown-player = There is no such player.
refused-metrics = The metrics need their token.

## Names and titles

refused-nameless = Type a name, so that the others know who you are.
refused-name-kept = That name is reserved. Please choose another.
refused-name-too-long = That name is too long. Keep it to { $most } characters.
refused-name-hidden = That name has invisible characters in it. Try typing it instead of pasting it.
refused-name-blank = Type a name with at least one letter, digit or emoji.

## Accounts

refused-sign-in-first = Sign in first, or send a valid token.
refused-signed-out = This device has just been signed out. Sign in again to carry on.
refused-password-length = Choose a password of { $least } to { $most } characters.
refused-password-changed = That password has just been changed.
refused-name-taken = Someone else signs in with that name. Choose another.
refused-merge = One of these players is gone, or they are one already.

## Not just now

refused-server-error = Something went wrong on our side. Please try again.
refused-no-database = We cannot save or load anything just now. Try again in a moment.
refused-busy = The server has a lot to do just now. Try again in a minute.
refused-stopping = The server is stopping, so this may not have been done. Look again in a moment.
refused-busy-making-grids = The server is busy making grids. Try again in a minute.
refused-visitor-gone = Nobody is waiting for this any more.
refused-too-many-sockets = Too many connections are open. Close some tabs.

## Limits. An address is that of a network, which a whole household may share.

refused-rate-guests-an-address =
    There have been too many new guests from this network. Try again in a few minutes.
refused-rate-rooms-a-player = There have been too many new rooms. Try again in a few minutes.
refused-rate-rooms-an-address =
    There have been too many new rooms from this network. Try again in a few minutes.
refused-rate-wrong-codes-an-address =
    There have been too many wrong room codes from this network. Try again in a few minutes.
refused-rate-sign-ins-a-name =
    There have been too many tries at this password. Try again in a few minutes.
refused-rate-sign-ins-an-address =
    There have been too many tries to sign in from this network. Try again in a few minutes.
refused-rate-account-changes-a-player =
    There have been too many changes to this account. Try again in a few minutes.
refused-rate-magazines-a-player =
    There have been too many new magazines. Try again in a few minutes.
refused-rate-magazines-an-address =
    There have been too many new magazines from this network. Try again in a few minutes.
refused-rate-grid-checks-an-address =
    There have been too many grid checks from this network. Try again in a few minutes.
