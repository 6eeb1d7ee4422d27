new_game_start = Inizia
new_game_host = Ospita

new_game_opponent = Avversario
new_game_friend = Un amico
new_game_online = Online
new_game_learns = Impara dalle tue partite concluse.

new_game_invited = Hai un invito?
new_game_join = Unisciti
new_game_name = Nome
new_game_own_name = Il tuo nome
new_game_they_have = Gioca con
new_game_this_game = Questo gioco
new_game_kde = KDE Naval Battle
new_game_four_ships = Quattro navi
new_game_ten_ships = Dieci navi
new_game_kde_is_direct = KDE si connette direttamente, senza cifratura né sigilli.

new_game_invitation = Ricevi un invito da mandare con l’app che vuoi.

new_game_names = Nomi
new_game_friend_name = Il nome di chi sfidi
new_game_second_player = Giocatore 2
new_game_at_one_screen = Schierate a turno su questo schermo, poi le due flotte restano nascoste.
new_game_hints = Aiuti
new_game_hints_and_odds = Aiuti e stime

new_game_handicap = Vantaggio
new_game_no_handicap = Nessuno
new_game_handicap_for = A { $name }
new_game_handicap_about = Una spinta, così i piccoli possono battere i grandi.

new_game_needs_name = Scrivi il tuo nome.
new_game_needs_names = Scrivi tutti e due i nomi.
new_game_same_names = I due nomi devono essere diversi.

new_game_rules = Regole
new_game_card = Variante { $name }
new_game_card_tip = { $size }, con { $ships }.
new_game_preview = Anteprima: { $rules }
new_game_fleets = Ognuno nasconde { $ships }.
new_game_charge = Le armi costano carica.

new_game_house_rules = Regole della casa
new_game_size = Griglia
new_game_oblong = Oblunga
new_game_columns = { LETTERS() ->
    [columns] Righe
   *[rows] Colonne
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } righe
   *[rows] { $columns } colonne
}
new_game_volley_afloat = Uno per nave
new_game_volley_fixed = Salve da { $shots }
new_game_hits = Centri
new_game_misses = Acqua
new_game_fleet = Flotta
new_game_turns = Turni
new_game_weapons = Armi
new_game_spacing = Navi
new_game_map = Mappa
new_game_opening = Chi apre
new_game_keep = Salva come
new_game_ships = { $ships }.
new_game_remove_ship = Togli { ship.a }
new_game_add_ship = Aggiungi { ship.a }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = da { $length }

new_game_set_name = Un nome per queste regole
new_game_save = Salva
new_game_replace = Sostituisci
new_game_set_name_taken = Altre regole hanno questo nome. Premi Sostituisci, o cambialo.
new_game_kept_as = Queste regole sono salvate come { $name }.
new_game_delete_set = Elimina questa variante
new_game_grid = { $size }
