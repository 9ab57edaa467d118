### What a browser cannot do, and what it shows when Game Night is put on a home screen.

cookies-blocked =
    This browser is blocking cookies, and we need one to remember who you are. Allow cookies for
    this site in the browser’s settings, then try again. On an iPhone, turn off “Block All Cookies”
    in Safari’s settings.
cookies-need-https = We can only remember who you are at { $address }, so please go there to play.

old-browser-title = This browser is too old to play
old-browser-advice =
    Please update it, or use another device. Chrome 85, Safari 15, Firefox 91 and anything newer
    will do.
old-browser-tv = For the big screen, you can also plug a laptop into the TV.

install-description = Puzzle games for an evening with friends, each on their own phone.
cookies-try-again = Try again
