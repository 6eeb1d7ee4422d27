new_game_start = Start
new_game_host = Einladen

new_game_opponent = Gegner
new_game_friend = Zu zweit
new_game_online = Online
new_game_learns = Lernt aus deinen beendeten Partien.

new_game_invited = Eingeladen?
new_game_join = Beitreten
new_game_name = Name
new_game_own_name = Dein Name
new_game_they_have = Gast nutzt
new_game_this_game = Dieses Spiel
new_game_kde = KDE Naval Battle
new_game_four_ships = Vier Schiffe
new_game_ten_ships = Zehn Schiffe
new_game_kde_is_direct = KDE verbindet direkt, ohne Verschlüsselung und Siegel.

new_game_invitation = Du erhältst eine Einladung zum Verschicken.

new_game_names = Namen
new_game_friend_name = Name des Gasts
new_game_second_player = Spieler 2
new_game_at_one_screen = Ihr stellt hier nacheinander auf, dann sind beide Flotten verdeckt.
new_game_hints = Tipps
new_game_hints_and_odds = Tipps und Chancen

new_game_handicap = Bonus
new_game_no_handicap = Keiner
new_game_handicap_for = Für { $name }
new_game_handicap_about = Ein Vorsprung, damit auch Kinder ihre Eltern schlagen.

new_game_needs_name = Gib deinen Namen ein.
new_game_needs_names = Gib beide Namen ein.
new_game_same_names = Die Namen müssen verschieden sein.

new_game_rules = Regeln
new_game_card = Variante { $name }
new_game_card_tip = { $size }. Flotte: { $ships }.
new_game_preview = Vorschau: { $rules }
new_game_fleets = Jede Seite versteckt { $ships }.
new_game_charge = Waffen kosten Energie.

new_game_house_rules = Hausregeln
new_game_size = Größe
new_game_oblong = Länglich
new_game_columns = { LETTERS() ->
    [columns] Zeilen
   *[rows] Spalten
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } Zeilen
   *[rows] { $columns } Spalten
}
new_game_volley_afloat = Einer je Schiff
new_game_volley_fixed = { $shots }er-Salven
new_game_hits = Treffer
new_game_misses = Wasser
new_game_fleet = Flotte
new_game_turns = Züge
new_game_weapons = Waffen
new_game_spacing = Schiffe
new_game_map = Karte
new_game_opening = Beginn
new_game_keep = Merken
new_game_ships = { $ships }.
new_game_remove_ship = Ein { ship } weniger
new_game_add_ship = Ein { ship } mehr
new_game_ship_count = { ship }: { $count }
new_game_ship_length = Länge { $length }

new_game_set_name = Name für diese Regeln
new_game_save = Sichern
new_game_replace = Ersetzen
new_game_set_name_taken = So heißen schon andere Regeln. Drück „Ersetzen“ oder ändere den Namen.
new_game_kept_as = Diese Regeln sind als { $name } gespeichert.
new_game_delete_set = Variante löschen
new_game_grid = { $size }
