### What went wrong with a file, as errors.ftl says to write it. $cause is another error, or the system's own words.

fault_not_found = there is no such file or folder
fault_no_permission = you do not have permission
fault_disk_full = the disk is full
fault_read_only = the disk is read-only
fault_is_a_folder = it is a folder
fault_in_the_way = a file is in the way
fault_unreadable = { $file } cannot be read: { $cause }
fault_too_large = { $file } is over { $most } MiB, which is the limit
fault_utf16 = { $file } is UTF-16 with no byte-order mark: save it as UTF-8
fault_not_text = { $file } is not a Battleship file: it is not text in UTF-8
fault_not_a_backup = { $file } is not a backup: choose a file that Back up has written
fault_malformed = { $file } is damaged, or is not a Battleship file: { $cause }
fault_other_format = { $file } holds { $found }, not "{ $wanted }"
fault_newer = { $file } is from a newer Battleship (format version { $version }): update the game to open it
# $place is a field's name, or one of the fault_place messages.
fault_illegal = { $file } is damaged at { $place }: { $cause }
fault_differing_copy = { $file } is a copy that differs from its original, and is not used
fault_unexpected_value = unexpected value at line { $line } column { $column }
fault_place_ship = ship { $number }
fault_place_move = move { $number }, { $text }
fault_place_entry = entry { $number } of { $list }
fault_misspelt = { $text } is not written as the format demands
fault_not_land = { $cell } cannot be land under these rules
fault_lied = the fleet gives another answer to shot { $shot }
fault_seal = the seal does not match the fleet
fault_unfinished = the game is not finished
# Stands for $file, where that is an entry of a backup that has just been named.
fault_inner_file = it
fault_no_price = each weapon needs a price from 1 to { $most }
fault_misnamed = it does not match the file's name
fault_cannot_save = cannot save in { $place }: { $cause }
# Two causes, each of which follows a colon.
fault_part_too_large = a part of it is too large
fault_settings_unreadable = the settings cannot be read
