### What only the page in a browser says.

## Where games are kept. Each stands where the desktop has a path.

page_storage = this browser's storage
page_stored_file = { $file } in this browser's storage

## Causes. Each follows a colon, in a message that says what failed. "It" is the browser's storage.

page_storage_full = it is full
page_storage_full_or_failed = it is full, or its disk has failed
page_storage_blocked = it is blocked
page_storage_silent = it does not answer
page_refused = the browser refused
# Here "it" is a file whose path was typed.
page_has_no_paths = in a browser, choose it from the Game menu
page_needs_relay = a browser needs a relay
page_cannot_connect = a browser cannot make that kind of connection

## The page's own dialogs

page_saved = Your game is kept. You can close this tab.
page_unsaved = This browser cannot save your game. If you close this tab, what is unsaved is lost.
page_no_language = That language could not be fetched. Check the connection, and choose it again.
page_play_on = Play on
page_copy = This browser does not let the game copy. The text is selected, for you to copy.
page_paste = This browser does not let the game read what you copied. Paste it here.
page_done = Done
page_cancel = Cancel
page_ok = OK
