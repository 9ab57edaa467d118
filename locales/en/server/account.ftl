### Signing in, and a player's own account.

## Signing in

sign-in-title = Sign in
sign-in-welcome = Welcome back
sign-in-as-guest =
    You are playing as the guest { $name }. After signing in, you can bring your seat and your games
    along.
sign-in-with-password = With a password
sign-in-with-code = With a return code
sign-in-where-code = Guests get one at the end of a night, and on their account page.
sign-in-code = Return code
sign-in-use-code = Get my history back
sign-in-lost-both = Lost both? Ask whoever runs this site for a new return code.
sign-in-wrong-password = That name and password do not go together.
sign-in-wrong-code = That return code is not known here. Check each letter.

## What this browser played as a guest, before signing in

sign-in-bring-title = Bring your games along
sign-in-welcome-name = Welcome back, { $name }
sign-in-bring-ask = Bring your games along?
sign-in-guest-has =
    Before you signed in, this browser played as the guest <strong>{ $name }</strong>, who has:
sign-in-guest-seats =
    { $n ->
        [one] A seat in a room
       *[other] Seats in { $n } rooms
    }
sign-in-guest-games =
    { $n ->
        [one] { $n } finished game
       *[other] { $n } finished games
    }
sign-in-guest-rated-games =
    { $n ->
        [one] { $n } finished game, and a rating
       *[other] { $n } finished games, and a rating
    }
sign-in-guest-records =
    { $n ->
        [one] { $n } record
       *[other] { $n } records
    }
sign-in-guest-magazines =
    { $n ->
        [one] { $n } magazine
       *[other] { $n } magazines
    }
sign-in-bring-note = If that was you, it can all become part of your account. This cannot be undone.
sign-in-bring = Bring it all along
sign-in-separate-ask = Was that someone else?
sign-in-separate-note =
    Then it all stays with { $name }, who stays on this device as another player. This return code
    takes them to it on any other.
sign-in-separate = Keep it separate

## The account

account-title = Your account
account-saved = Saved.
account-earlier-guest =
    This browser also played as the guest { $name }. <a href="{ $address }">Choose whether to bring
    that along.</a>
account-name = Name
account-change-name = Change name
account-name-hidden = That name may offend, so strangers see you as { $name }.
account-change-avatar = Use these
account-bad-avatar = Pick one of the colors and one of the emblems on offer.
refused-rate-avatar-changes-a-player = That is a lot of changes! Try again in a minute.
account-password = Password
account-current-password = Current password
account-new-password = New password
account-add-password-note = Add one to keep your name and history, and to sign in on any device.
account-add-password = Add a password
account-change-password-note = Changing it signs your other devices out.
account-change-password = Change password
account-name-first = Choose your name first: you will sign in with it.
account-code = Your return code
account-code-note =
    If this browser ever forgets you, this code brings your games back. Take a screenshot, and keep
    it to yourself.

## Leaving

account-data = Your data
account-download = Download my data
account-sign-out = Sign out
account-sign-out-code =
    You have no password, so this return code is your only way back to your games, ratings and
    magazines. Take a screenshot first.
account-sign-out-drafts =
    Any grids that you have not saved in the editor are cleared from this browser.
account-sign-out-with-code = I have my code, sign me out
account-sign-out-now = Sign me out
account-delete = Delete my account
# $name is what a deleted player is called.
account-delete-note =
    Your name, ratings, records and magazines go for good. Other people’s games stay, with you as
    “{ $name }”, and so does any magazine of yours that they have played.
account-delete-now = Delete it for good
