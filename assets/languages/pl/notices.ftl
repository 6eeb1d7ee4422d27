notice_not_stored = To nie jest jeszcze zapisane i przepadnie, jeśli wyjdziesz, zanim zapis znów zadziała.
notice_resumed = Wznowiono grę: { $game }. { $state }
notice_resumed_lobby = Wznowiono grę sieciową, która jeszcze się nie zaczęła.
notice_other_games = Masz jeszcze { n_games.accusative } do dokończenia. Przełączysz się przez „resume”.
notice_file_problem = { $error }. Plik pozostawiono bez zmian.
notice_more_problems = { $files ->
    [one] Nie udało się odczytać jeszcze { $files } pliku.
    [few] Nie udało się odczytać jeszcze { $files } plików.
    [many] Nie udało się odczytać jeszcze { $files } plików.
   *[other] Nie udało się odczytać jeszcze { $files } pliku.
}
notice_cannot_save_or_send = { $error }. Do rywala nic nie dotrze, dopóki zapis znów nie zadziała.
notice_cannot_save = { $error }. Gra toczy się dalej, a zapis wróci, gdy będzie to możliwe.
notice_may_be_erased = Ta przeglądarka może usunąć twoje gry po dłuższej przerwie. Zabezpieczy je przycisk Zrób kopię w Ustawieniach.
notice_saving_again = Zapis znów działa i wszystko jest zapisane.
notice_leaving_unsaved = { $error }. Po wyjściu przepadną zmiany od ostatniego zapisu.
notice_all_saved = Wszystko zapisano w { $place }
notice_keeps_nothing = W tej sesji nic nie jest zapisywane: wskaż folder przez --data-dir.
notice_abandoned = Bitwę zapisano jako porzuconą: ani wygraną, ani przegraną.
notice_abandoned_unsaved = Bitwa jest porzucona: ani wygrana, ani przegrana.
notice_left_in_dock = Z braku miejsca zostawiono w doku: { $ships }.
notice_opponent = Następną bitwę stoczysz z { rank.instrumental }.
notice_coaching_offered = Porady i szanse zadziałają, jeśli rywal też je dopuści.
notice_coaching_on = W tej grze obie strony mogą korzystać z porad i szans.
notice_coaching_off = W tej grze nikt nie może korzystać z porad ani szans.
notice_welcome = { $is_new ->
    [yes] Witaj, { $name }. Tu zaczyna się twoja kariera.
   *[no] Witaj ponownie, { $name }.
}
notice_renamed = Masz teraz na imię { $name }.
notice_player_deleted = Usunięto gracza { $name }.
notice_rule_set_saved = Zapisano zestaw zasad { $name }: { $rules }.
notice_rule_set_unsaved = Zestawu zasad { $name } można używać tylko w tej sesji.
notice_rule_set_deleted = Usunięto zestaw zasad { $name } ({ $rules }).
notice_rule_set_hidden = Ukryto zestaw zasad { $name }.
notice_moved = Przesunięto { ship } na { ship_place }.
notice_rotated = Obrócono { ship }: teraz { ship_place }.
notice_removed = { ship_title } wraca do doku.
notice_placed_at_random = Rozstawiono losowo { n_ships }.
notice_cleared = Wszystkie okręty wróciły do doku.
notice_undone = Cofnięto ostatnią zmianę.
notice_no_ships = Nie postawiono jeszcze żadnego okrętu.
notice_no_tags = Żadna etykieta nie jest używana.
notice_tags = Używane etykiety: { $tags }
notice_pattern_saved = { $replaces ->
    [yes] Zastąpiono szablon { $name }.
   *[no] Zapisano szablon { $name }.
}
notice_pattern_unsaved = Szablonu { $name } można używać tylko w tej sesji.
notice_pattern_loaded = Wczytano szablon { $name }.
notice_pattern_deleted = Usunięto szablon { $name }.
notice_pattern_hidden = Ukryto szablon { $name }, ale jego pliku nie da się jeszcze usunąć.
notice_studied = Pani Admirał uczy się, gdzie stawiasz okręty i gdzie szukasz. Zbadane gry: { $games }. Wyłączysz to przez „set learning off”.
notice_tip = Wskazówka: { $tip }
notice_hosting = Założono grę: { $rules }.
notice_calling = Łączenie z gospodarzem.
notice_nearby_off = Lista gier lokalnych jest wyłączona: wpisz „set nearby on” lub „join INVITATION”.
notice_relay_set = Ustawiono relay na { $relay }, dla nowych gier i dla tych, których przekaźnik nie odpowiada.
notice_replaced = inna kopia twojej gry zajęła miejsce w bitwie z graczem { $name }, więc ta pozostaje rozłączona. „resume” odzyskuje miejsce.
notice_sent_later = Zostanie to wysłane, gdy { $name } wróci.
notice_answered = { $accepts ->
    [yes] Zgadzasz się.
   *[no] Odmawiasz.
}
notice_restarted = Gracz z KDE zaczyna od nowa, więc tamta bitwa jest porzucona.
notice_kept = Poprzednia gra jest zachowana: „resume” przełącza między czekającymi.
notice_meanwhile = { $due }. „resume” przełącza między czekającymi grami.
notice_won_meanwhile = Wygrywasz bitwę z graczem { $name }. Znajdziesz ją w historii.
notice_practice_ended = To było ćwiczenie, więc wynik się nie liczy. „back” wraca do twojej gry.
notice_odds_hidden = Ukryto szanse.
notice_assisted = To gra z pomocą, więc nie trafi do rekordów.
notice_no_fresh_fleet = Nie znaleziono nowej floty zgodnej z tymi strzałami, więc zostaje ta sama.
notice_back_in_game = Wracasz do swojej gry.
notice_back_in_review = Koniec ćwiczenia. Wracasz do analizy.
notice_history_cleared = Usunięto { n_games.accusative }.
notice_history_hidden = Ukryto historię, ale nie da się jeszcze usunąć { n_games.genitive }.
notice_exported = Wyeksportowano { name_of_game.accusative } do { $path }
notice_imported = Otwarto { $path } do obejrzenia. Twoja gra pozostaje bez zmian.
notice_backed_up = Zapisano kopię wszystkiego, w tym { n_games.genitive } z historii, w { $path }
notice_set = Ustawiono { $setting } na { $value }.

notice_new_game_of_two = Nowa gra: { $game }. { $name }, odwróć wzrok. { $state }
notice_new_game = Nowa gra: { $game }. { $state }
notice_layout_was_seen = Rozstawiono twój ostatni układ, a { $name } go zna: przestaw okręty lub użyj „random”.
notice_placed = { $left ->
    [0] Postawiono { ship_placed }. Flota jest gotowa do bitwy.
    [one] Postawiono { ship_placed }. Został { $left } okręt.
    [few] Postawiono { ship_placed }. Zostały { $left } okręty.
    [many] Postawiono { ship_placed }. Zostało { $left } okrętów.
   *[other] Postawiono { ship_placed }. Zostało { $left } okrętu.
}
notice_no_ship_matches = Żaden z twoich okrętów nie pasuje.
notice_curtain = Kurtyna opadła. { $other }, odwróć wzrok. { $name } rozstawi flotę po wpisaniu „ready”.
notice_enemy_sealed = Flota wroga jest zapieczętowana, więc okręty nie zmienią położenia.
notice_fleet_ready = Flota gracza { $name } jest gotowa.
notice_your_turn = Twoja tura.
notice_turn = Teraz strzela { $name }.
notice_rematch_offered = Proponujesz rewanż graczowi { $name }.
notice_no_handicap = Nikt nie ma forów.
notice_avatar = Grasz jako { $avatar ->
    [otter] wydra
    [puffin] maskonur
    [octopus] ośmiornica
    [walrus] mors
    [cat] kot
    [bear] niedźwiedź
    [whale] wieloryb
   *[fox] lis
}.
