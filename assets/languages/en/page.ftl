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
