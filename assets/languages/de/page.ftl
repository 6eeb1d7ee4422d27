page_storage = Browserspeicher
page_stored_file = { $file } im Browserspeicher

page_storage_full = der Speicher ist voll
page_storage_full_or_failed = der Speicher ist voll oder sein Datenträger defekt
page_storage_blocked = der Speicher ist gesperrt
page_storage_silent = der Speicher antwortet nicht
page_refused = der Browser hat abgelehnt
page_has_no_paths = wähl die Datei im Browser über das Menü „Spiel“
page_needs_relay = ein Browser braucht ein Relay
page_cannot_connect = ein Browser kann so eine Verbindung nicht herstellen

page_saved = Deine Partie ist gespeichert. Du kannst diesen Tab schließen.
page_unsaved = Dieser Browser kann deine Partie nicht speichern. Schließt du den Tab, geht Ungespeichertes verloren.
page_no_language = Die Sprache ließ sich nicht laden. Prüf die Verbindung und wähl sie noch mal.
page_play_on = Weiter
page_copy = Dieser Browser lässt das Spiel nicht kopieren. Der Text ist markiert, kopiere ihn selbst.
page_paste = Dieser Browser lässt das Spiel nicht lesen, was du kopiert hast. Füg es hier ein.
page_done = Fertig
page_cancel = Abbrechen
page_ok = OK
