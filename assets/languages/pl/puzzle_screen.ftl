solitaire_level = Trudność
solitaire_time = Czas
solitaire_minutes = { $minutes } min
solitaire_pause = Pauza
solitaire_paused = Pauza
solitaire_fleet = Flota
solitaire_length = { n_length }
solitaire_left = { $ships ->
    [0] komplet
   *[other] jeszcze { $ships }
}
solitaire_rules = Zasady
solitaire_given = Odkryte: nie można zmienić
solitaire_mark_with = Zaznaczaj
solitaire_tool = { $mark ->
    [ship] Okręt
   *[water] Woda
}
solitaire_by_click = Lewy klik
solitaire_by_right_click = Prawy klik
solitaire_more = Więcej
solitaire_copy_id = Kopiuj ID

solitaire_grid = Plansza zagadki
solitaire_cell = { $cell }, { $mark ->
    [ship] okręt
    [water] woda
   *[off] wolne
}
solitaire_given_cell = { $cell }, odkryte: { puzzle_given_part }
solitaire_total = { puzzle_line }, suma { $total }, { $state ->
    [met] zgadza się
    [broken] nie może się zgodzić
   *[unmet] zaznaczono { $marked }
}
solitaire_total_action = Zaznacza resztę linii jako wodę

solitaire_hint = Porada
solitaire_stuck = Co dalej?
solitaire_stuck_note = Porada pokazuje najprostszy następny krok i go uzasadnia.
solitaire_ask = Poproś o poradę
solitaire_show_me = Pokaż
solitaire_begin = Zacznij
solitaire_got_it = Jasne
solitaire_fill_in = Wypełnij
solitaire_take_off = Usuń znak
solitaire_stage = { $stage } z { $stages }
solitaire_next = Dalej
solitaire_previous = Wstecz
solitaire_last = Do końca
solitaire_former_places = Kontury pokazują, gdzie mógł leżeć wcześniej.
solitaire_checked = Sprawdzono
solitaire_how_fill = Naciśnij sumę, by wypełnić linię wodą.
solitaire_how_ship = { $count ->
    [one] Naciśnij podświetlone pole.
    [few] Naciśnij podświetlone pola lub przeciągnij po nich.
    [many] Naciśnij podświetlone pola lub przeciągnij po nich.
   *[other] Naciśnij podświetlone pola lub przeciągnij po nich.
}
solitaire_how_water = { $has_touch ->
    [yes] Dwa stuknięcia to woda. Możesz też wybrać Wodę.
   *[no] Wodę zaznacza prawy przycisk lub dwa kliknięcia.
}

solitaire_solved = Brawo!
solitaire_copied = Skopiowano
solitaire_next_lesson = Nowa lekcja
solitaire_lessons_done = Reszty nauczą porady

puzzles_title = Zagadki
puzzles_continue = Kontynuuj
puzzles_learn = Nauka w trzech zagadkach
puzzles_learn_note = Znajdź ukrytą flotę samym rozumowaniem. Lekcje pokażą ci, jak to zrobić.
puzzles_lesson = { $number }. { puzzle_lesson_title }
puzzles_lesson_done = Zaliczona
puzzles_new = Nowa zagadka
puzzles_size = Rozmiar
puzzles_start = Zacznij zagadkę
puzzles_making = Chwileczkę…
puzzles_today = Zagadka dnia
puzzles_today_note = Ta sama dla wszystkich, coraz trudniejsza od poniedziałku do niedzieli.
puzzles_play_today = Rozwiąż
puzzles_play_again = Jeszcze raz
puzzles_day_unsolved = Nierozwiązana
puzzles_weekday = { $weekday ->
    [1] Pn
    [2] Wt
    [3] Śr
    [4] Cz
    [5] Pt
    [6] So
   *[7] Nd
}
puzzles_pasted = Zagadka od kogoś
puzzles_id_box = Wklej jej ID
puzzles_open = Otwórz

career_tab_puzzles = Zagadki
career_no_puzzles = Nie masz jeszcze rozwiązanych zagadek. Tu będą twoje najlepsze czasy dla każdego rozmiaru i trudności.
career_best_times = Najlepsze czasy bez porad
career_puzzles_solved = { $hinted ->
    [0] { puzzle_count }
   *[other] { puzzle_count }, { $hinted } z poradami
}
career_latest_puzzles = Ostatnie
