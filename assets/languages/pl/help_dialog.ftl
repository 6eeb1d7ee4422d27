guide_tab_rules = Zasady
guide_tab_commands = Polecenia
guide_tab_keys = Klawisze

guide_this_game = Ta gra

guide_mouse = Myszą
guide_place = Postaw okręt
guide_place_how = Przeciągnij go z doku albo kliknij go, a potem planszę.
guide_move = Przesuń go
guide_move_how = Przeciągnij go w inne miejsce lub z powrotem do doku.
guide_rotate = Obróć go
guide_rotate_how = Prawym przyciskiem lub kółkiem myszy, także podczas przeciągania. Na ekranie dotykowym stuknij go.
guide_fire = Strzel
guide_fire_how = Kliknij pole na wodach wroga.
guide_salvo = Oddaj salwę
guide_salvo_how = Kliknij pole dla każdego strzału, a potem Oddaj salwę.
guide_note = Zrób notatkę
guide_note_how = Kliknij pole wroga prawym przyciskiem lub przytrzymaj na nim palec.
guide_weapon = Użyj broni
guide_weapon_how = Kliknij jej przycisk, a potem planszę. Na ekranie dotykowym stuknij raz, by wycelować, i drugi raz, by odpalić.

guide_command = Poleceniami
guide_deploy = Rozstaw
guide_deploy_how = put carrier a1 h lub random. Potem begin.
guide_shoot = Strzel
guide_shoot_how = shoot b4 lub samo b4.
guide_two_players = Dwoje graczy
guide_two_players_how = Gra › Dwoje graczy lub versus NAME. Jedna osoba rozstawia flotę, gdy druga nie patrzy, a potem obie floty są ukryte do końca.
guide_network = Przez sieć
guide_network_how = Gra › Załóż grę daje zaproszenie do wysłania. Druga osoba wkleja je w menu Gra › Dołącz do gry. Obie strony mogą zamknąć okno i wrócić do gry później.
guide_saving = Zapis
guide_saving_how = Każdy ruch jest zapisywany. Zamknij okno, kiedy chcesz, a po powrocie zagrasz dalej.
guide_aliases = Także { $aliases }.

guide_grid = Na planszy
guide_arrows = Strzałki
guide_arrows_how = Przesuń kursor.
guide_enter = Enter
guide_enter_how = Podnieś lub postaw okręt. Na pustej wodzie weź następny z doku. W bitwie strzel lub zaznacz.
guide_shift_enter = Shift+Enter
guide_shift_enter_how = Zrób notatkę na polu wroga.
guide_space = R lub spacja
guide_space_how = Obróć okręt. R obraca też broń.
guide_delete = Delete
guide_delete_how = Odeślij okręt do doku.
guide_grid_escape = Esc
guide_grid_escape_how = Odłóż okręt lub broń.

guide_box = W polu poleceń
guide_up_down = Góra, dół
guide_up_down_how = Przywołaj wcześniejsze polecenia.
guide_tab = Tab
guide_tab_how = Uzupełnij polecenie. Gdy pole jest puste, przejdź do plansz i przycisków.
guide_box_escape = Esc
guide_box_escape_how = Zamknij to, co otwarte, albo wyczyść pole.

guide_lists = W analizie, na listach i w dzienniku
guide_left_right = Lewo, prawo
guide_left_right_how = Przeglądaj strzały.
guide_shift_left_right = Shift+lewo, prawo
guide_shift_left_right_how = Przejdź do poprzedniego lub następnego błędu.
guide_home_end = Home, End
guide_home_end_how = Przejdź na początek lub koniec.
guide_pages = PgUp, PgDn
guide_pages_how = Przewiń.

guide_anywhere = Wszędzie
guide_shortcut = { $control }: { $tip }

guide_puzzle_mark = Zaznacz
guide_puzzle_mark_how = Kliknięcia dają kolejno okręt, wodę i brak znaku. Prawy przycisk to woda. Przeciągnij, by zaznaczyć ciąg pól.
guide_puzzle_fill = Wypełnij
guide_puzzle_fill_how = Naciśnij sumę, by resztę jej linii zaznaczyć jako wodę. Suma blednie, gdy się zgadza, i czerwienieje, gdy nie da się jej już uzyskać.
guide_puzzle_keys = Klawisze
guide_puzzle_keys_how = F6 przenosi na planszę. Strzałki przesuwają kursor, także na sumy. Spacja lub Enter to kliknięcie, Shift+Enter to woda, a Delete usuwa znak. Shift ze strzałką powiela znak.
guide_puzzle_type = Wpisz
