puzzle_name = Statki logiczne
puzzle_numbered = Zagadka { $number }
puzzle_daily = Zagadka z { $date }
puzzle_lesson = Lekcja { $number } z { $lessons }
puzzle_pasted = Zagadka od kogoś
puzzle_kind = { $size }, { option_word }
puzzle_line = { $is_row ->
        [yes] wiersz { $name }
       *[no] kolumna { $name }
    }
    .locative = { $is_row ->
        [yes] wierszu { $name }
       *[no] kolumnie { $name }
    }
puzzle_found = znaleziono { $found } z { $ships }
puzzle_hints = { $hints ->
    [0] bez porad
    [one] { $hints } porada
    [few] { $hints } porady
    [many] { $hints } porad
   *[other] { $hints } porady
}
puzzle_count = { $solved ->
    [one] { $solved } rozwiązana
    [few] { $solved } rozwiązane
    [many] { $solved } rozwiązanych
   *[other] { $solved } rozwiązanej
}
about_level = { $option ->
    [easy] Wystarczą sumy i odkryte pola.
    [normal] Trzeba też pamiętać, które okręty zostały.
    [hard] Trzeba też porównywać możliwe miejsca okrętu i sprawdzać krótkie hipotezy.
   *[expert] Potrzebne są też dłuższe hipotezy.
}

puzzle_rule_fleet = Ukryto flotę o znanym składzie. Zaznacz wszystkie pola okrętów, by rozwiązać zagadkę.
puzzle_rule_totals = Każda suma to liczba pól okrętów w jej wierszu lub kolumnie.
puzzle_rule_apart = Okręty nie stykają się nawet rogami.
puzzle_rule_reason = Rozwiązanie jest jedno i da się je znaleźć bez zgadywania.
puzzle_rule_commands = { LETTERS() ->
    [columns] „mark b4 b5 ship” i „mark c1-c4 water” zaznaczają pola, „fill d” wypełnia wodą resztę kolumny D, a „hint” objaśnia krok.
   *[rows] „mark b4 b5 ship” i „mark c1-c4 water” zaznaczają pola, „fill d” wypełnia wodą resztę wiersza D, a „hint” objaśnia krok.
}

puzzle_lesson_title = { $number ->
    [1] Sumy
    [2] Odkryte pola
   *[3] Flota
}
puzzle_lesson_start = { $number ->
    [1] Ukryto tu sześć okrętów. Każda suma, po prawej i na dole, to liczba pól okrętów w jej wierszu lub kolumnie. Zaznacz to, co musi być wodą, a okręty same się pokażą.
    [2] Okręty nie stykają się nawet rogami. Pole z zagiętym rogiem jest odkryte. Spiczasty kształt to koniec okrętu. Cztery strzałki to środek okrętu, który leży poziomo albo pionowo.
   *[3] Tym razem sumy nie wystarczą. Zobacz, które okręty zostały do znalezienia i gdzie mogą leżeć.
}
puzzle_lesson_alone = { $number ->
    [1] Znajdź linię, która ma już komplet pól okrętów albo potrzebuje wszystkich wolnych.
    [2] Teraz ty. Znajdź linię, która ma już komplet pól okrętów albo potrzebuje wszystkich wolnych.
   *[3] Teraz ty. Korzystaj z sum i otaczaj każdy okręt wodą.
}

puzzle_begun = { $title }: { $kind }. Flota: { $fleet }.
puzzle_resumed = Wznowiono: { $title }, { $kind }, { $found }.
puzzle_for_practice = To ćwiczenie, bez wpływu na serię.
puzzle_marked = { $mark ->
    [ship] Okręt: { $cells }.
    [water] Woda: { $cells }.
   *[off] Bez znaku: { $cells }.
}
puzzle_many_cells = { $count ->
    [one] { $count } pole
    [few] { $count } pola
    [many] { $count } pól
   *[other] { $count } pola
}
puzzle_nothing_to_fill = W tej linii nie ma wolnych pól.
puzzle_undone = Cofnięto.
puzzle_redone = Ponowiono.
puzzle_cleared = Usunięto twoje znaki. „undo” je przywróci.
puzzle_rewound = { $moves ->
    [0] Nie ma błędnych znaków, więc niczego nie cofnięto.
    [one] Cofnięto { $moves } ruch i nie ma już błędnych znaków.
    [few] Cofnięto { $moves } ruchy i nie ma już błędnych znaków.
    [many] Cofnięto { $moves } ruchów i nie ma już błędnych znaków.
   *[other] Cofnięto { $moves } ruchu i nie ma już błędnych znaków.
}
puzzle_ship_found = Znaleziono cały okręt o długości { $length }, od pola { $head }.
puzzle_lines_broken = { $count ->
    [one] { $lines } nie może już osiągnąć swojej sumy.
    [few] { $lines } nie mogą już osiągnąć swoich sum.
    [many] { $lines } nie mogą już osiągnąć swoich sum.
   *[other] { $lines } nie mogą już osiągnąć swoich sum.
}
puzzle_clash = Te znaki łamią zasady: okręty nie mogą się stykać i muszą zgadzać się z flotą oraz odkrytymi polami.
puzzle_checked = { $wrong ->
    [0] Nie ma błędnych znaków.
    [one] { $wrong } znak jest błędny.
    [few] { $wrong } znaki są błędne.
    [many] { $wrong } znaków jest błędnych.
   *[other] { $wrong } znaku jest błędne.
}
puzzle_offer_rewind = „rewind” wraca do stanu sprzed pierwszego błędu.
puzzle_hint_hidden = Ukryto poradę.
puzzle_board_key = Legenda: # okręt, ~ woda, . wolne. Odkryte: O jednomasztowiec, < > ^ v koniec, + środek, @ dowolna część, = woda.
puzzle_board_left = Do znalezienia: { $fleet }.
puzzle_solved = Rozwiązano w { $time }, { puzzle_hints }.
puzzle_lesson_solved = Rozwiązano w { $time }
puzzle_solved_in_brief = Rozwiązano w { $time }, { puzzle_hints }
puzzle_new_best = Nowy rekord czasu
puzzle_first_best = Czas do pobicia
puzzle_best_is = Twój rekord: { $time }
puzzle_repeat = Już rozwiązana
puzzle_hinted = Z poradami nie ma rekordu
puzzle_after = „puzzle” zaczyna kolejną, a „share” podaje wynik.
puzzle_shared = { puzzle_name }, { $kind }
puzzle_shared_daily = { puzzle_name } { $date }, { $kind }
puzzle_today = Zagadka dnia: { $kind }
puzzle_today_solved = Zagadka dnia rozwiązana w { $time }, { puzzle_hints }
puzzle_figures_heading = Zagadki: { puzzle_count }.
puzzle_figures = { $kind }: { puzzle_count }, { $hinted } z poradami
puzzle_figures_best = rekord { $time }

puzzle_none_on_view = to działa w zagadce: zacznij ją przez „puzzle”
puzzle_on_view = to działa w bitwie, a trwa zagadka: „new” zaczyna bitwę i zachowuje zagadkę
puzzle_is_solved = ta zagadka jest rozwiązana: „puzzle” zaczyna kolejną
puzzle_given = pole { $cell } jest odkryte i nie można go zmienić
puzzle_nothing_to_undo = nie ma czego cofać: nie zaznaczono żadnego pola
puzzle_nothing_to_redo = nie ma czego ponawiać: nie cofnięto żadnego ruchu
puzzle_nothing_to_clear = nie ma czego czyścić: żadne pole nie jest zaznaczone
puzzle_no_solution = ta zagadka nie ma rozwiązania: sprawdź, czy skopiowano cały identyfikator
puzzle_several_solutions = ta zagadka ma kilka rozwiązań, więc nie da się jej rozwiązać logicznie: sprawdź, czy skopiowano cały identyfikator
puzzle_too_hard = ta zagadka zostawia za dużo możliwości: w limicie prób ({ $tries }) nie udało się ustalić, czy ma jedno rozwiązanie
puzzle_elsewhere = ta zagadka jest otwarta w innej kopii programu: rozwiązuj ją tam lub najpierw wpisz tam „pause”
puzzle_all_given = w tej zagadce odkryto wszystkie pola okrętów, więc nie ma czego rozwiązywać
puzzle_to_come = zagadka na { $date } dopiero będzie: dziś jest { $today }
puzzle_none_on = nie ma zagadki na { $date }: pierwsza jest z { $first }
puzzle_no_such_lesson = nie ma lekcji { $number }: wybierz od 1 do { $lessons }
puzzle_nothing_to_share = zagadka z { $date } nie jest jeszcze rozwiązana: otworzy ją „puzzle daily { $typed }”
puzzle_bad_size = { $input } to nie rozmiar zagadki: wybierz od { $least } do { $most }
puzzle_not_a_line = { $input } to nie wiersz ani kolumna: podaj { LETTERS() ->
    [columns] literę kolumny od A do { $letter } lub numer wiersza
   *[rows] literę wiersza od A do { $letter } lub numer kolumny
} od 1 do { $number }
puzzle_not_in_line = { $one } i { $other } nie leżą w jednym wierszu ani kolumnie, więc nie łączy ich ciąg pól

puzzle_id_missing = to nie identyfikator zagadki: powinien zaczynać się od rozmiaru i floty, np. 6x6f3,3,2,1:
puzzle_id_seed = to ziarno losowania z gry Boats, czytelne tylko dla niej: skopiuj identyfikator gry, ten z dwukropkiem
puzzle_id_no_totals = identyfikator kończy się na flocie: dalej muszą być dwukropek i sumy
puzzle_id_size = plansza w identyfikatorze ma zły rozmiar (kolumny: { $columns }, wiersze: { $rows }): obie liczby muszą wynosić od { $least } do { $most }
puzzle_id_long_ship = flota w identyfikatorze ma okręt o długości { $length }: największa dozwolona to { $most }
puzzle_id_fleet = najdłuższy okręt w identyfikatorze ma długość { $longest }, więc flota wymaga tylu liczb, po jednej na każdą długość: podano { $found }
puzzle_id_no_ships = flota w identyfikatorze nie ma okrętów
puzzle_id_many_ships = flota w identyfikatorze ma za dużo okrętów: limit to { $most }
puzzle_id_number = identyfikator ma { $input } w miejscu liczby
puzzle_id_totals = identyfikator wymaga { $wanted } sum, po jednej na każdą kolumnę i wiersz, a ma ich { $found }
puzzle_id_total = w identyfikatorze suma w { puzzle_line.locative } przekracza liczbę pól tej linii
puzzle_id_letter = identyfikator ma wśród pól { $input }: dozwolone są litery od a do z oraz W, S, T, B, L, R, C i V
puzzle_id_cells = identyfikator ma więcej pól niż jego plansza
