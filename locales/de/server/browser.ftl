cookies-blocked =
    Dieser Browser blockiert Cookies, und wir brauchen eins, um dich wiederzuerkennen. Erlaube in
    den Einstellungen des Browsers Cookies für diese Seite und versuch es noch mal. Auf dem iPhone
    schaltest du in den Safari-Einstellungen „Alle Cookies blockieren“ aus.
cookies-need-https = Wir können dich nur unter { $address } wiedererkennen. Bitte spiel dort.
old-browser-title = Dieser Browser ist zu alt zum Spielen
old-browser-advice =
    Bitte aktualisiere ihn oder nimm ein anderes Gerät. Chrome 85, Safari 15, Firefox 91 und alles
    Neuere genügt.
old-browser-tv = Für den großen Bildschirm kannst du auch einen Laptop an den Fernseher anschließen.
install-description = Knobelspiele für einen Abend in netter Runde, alle am eigenen Handy.
cookies-try-again = Neuer Versuch
