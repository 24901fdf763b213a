site-close = Close
site-reload = Reload
site-crash-title = Podplace has stopped
site-crash-text = This is a fault in Podplace, not in what you wrote. Your text is below: copy it before you reload.
site-crash-afresh = Reload without opening the draft
