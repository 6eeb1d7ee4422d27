new_game_start = Start
new_game_host = Załóż

new_game_opponent = Przeciwnik
new_game_friend = Ktoś obok
new_game_online = Online
new_game_learns = Uczy się z twoich ukończonych gier.

new_game_invited = Zaproszenie?
new_game_join = Dołącz do gry
new_game_name = Imię
new_game_own_name = Twoje imię
new_game_they_have = Rywal ma
new_game_this_game = Tę grę
new_game_kde = KDE Naval Battle
new_game_four_ships = 4 okręty
new_game_ten_ships = 10 okrętów
new_game_kde_is_direct = KDE łączy się bezpośrednio, bez szyfrowania i pieczęci.

new_game_invitation = Dostaniesz zaproszenie do wysłania dowolnym komunikatorem.

new_game_names = Imiona
new_game_friend_name = Imię drugiej osoby
new_game_second_player = Gracz 2
new_game_at_one_screen = Rozstawiacie się po kolei przy tym ekranie, a potem obie floty są ukryte.
new_game_hints = Porady
new_game_hints_and_odds = Porady i szanse

new_game_handicap = Fory
new_game_no_handicap = Brak
new_game_handicap_for = { $name }
new_game_handicap_about = Przewaga, dzięki której dziecko może pokonać rodzica.

new_game_needs_name = Podaj swoje imię.
new_game_needs_names = Podaj imiona obu osób.
new_game_same_names = Imiona muszą się różnić.

new_game_rules = Zasady
new_game_card = Zasady: { $name }
new_game_card_tip = { $size }, flota: { $ships }.
new_game_preview = Podgląd: { $rules }
new_game_fleets = Każda strona ukrywa { $ships }.
new_game_charge = Za energię kupujesz broń.

new_game_house_rules = Własne zasady
new_game_size = Rozmiar
new_game_oblong = Prostokąt
new_game_columns = { LETTERS() ->
    [columns] Wiersze
   *[rows] Kolumny
}
new_game_column_count = { LETTERS() ->
    [columns] { $columns } wierszy
   *[rows] { $columns } kolumn
}
new_game_volley_afloat = 1 na okręt
new_game_volley_fixed = Salwy po { $shots }
new_game_hits = Trafienia
new_game_misses = Pudła
new_game_fleet = Flota
new_game_turns = Tury
new_game_weapons = Broń
new_game_spacing = Odstępy
new_game_map = Mapa
new_game_opening = Zaczyna
new_game_keep = Zachowaj
new_game_ships = { $ships }.
new_game_remove_ship = Usuń jeden { ship }
new_game_add_ship = Dodaj jeden { ship }
new_game_ship_count = { ship }: { $count }
new_game_ship_length = { n_length }

new_game_set_name = Nazwa tych zasad
new_game_save = Zapisz
new_game_replace = Zastąp
new_game_set_name_taken = Inne zasady mają tę nazwę. Naciśnij Zastąp lub wpisz inną.
new_game_kept_as = Te zasady zapisano jako { $name }.
new_game_delete_set = Usuń ten zestaw zasad
new_game_grid = { $size }
