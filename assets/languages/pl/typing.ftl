typing_no_size = zasady wymagają rozmiaru od 6 do 15, np. „10 classic”
typing_bad_size = { LETTERS() ->
    [columns] { $input } to nie rozmiar planszy: wybierz od 6 do 15 albo podaj kolumny i wiersze, np. 10x14
   *[rows] { $input } to nie rozmiar planszy: wybierz od 6 do 15 albo podaj wiersze i kolumny, np. 10x14
}
typing_unknown_rule = { $input } to nie zasada: do wyboru są { $words }
typing_conflict = { $one } i { $other } wykluczają się: wybierz jedno
typing_no_ships = flota nie ma okrętów: podaj ich długości, np. fleet/4-3-2-1
typing_too_many_ships = limit okrętów we flocie to { $most }, a podano { $ships }
typing_bad_length = { $input } to nie długość okrętu: podaj liczby od 1 do { $most }, np. fleet/4-3-2-1
typing_crowded = flota ({ n_ships }, razem { $cells ->
    [one] { $cells } pole
    [few] { $cells } pola
    [many] { $cells } pól
   *[other] { $cells } pola
}) nie mieści się na planszy { $islands ->
    [yes] { $apart ->
        [yes] { $size } z wyspami, bez stykania
       *[no] { $size } z wyspami
    }
   *[no] { $apart ->
        [yes] { $size } bez stykania
       *[no] { $size }
    }
}
typing_crowded_remedy = usuń część okrętów lub wybierz większą planszę
typing_too_small = flota { option_word } wymaga planszy co najmniej { $least } × { $least } lub o takiej samej liczbie pól, a nie { $size }
typing_too_large = flota oryginalna jest przeznaczona na plansze do 10 × 10, a nie { $size }: wybierz classic, russian lub własną
typing_bad_volley = { $input } to nie wielkość salwy: podaj od 2 do 9 strzałów, np. salvo/3
typing_unreadable_ship = { $input } to nie okręt: podaj pierwsze pole, h lub v i długość, np. a1h5
typing_extra_ship = { $input } to nie okręt, który został w tej flocie: jej skład to { $ships }
typing_long_name = { $input } przekracza limit { $most } znaków: skróć tekst
typing_not_a_name = { $input } to niepoprawna nazwa: użyj od 1 do { $most } widocznych znaków
typing_not_a_tag = { $input } to niepoprawna etykieta: użyj tylko liter i cyfr
typing_use_as_in = użyj „{ $syntax }”, np. „{ $example }”
typing_use = użyj „{ $syntax }”
typing_part = { $part ->
    [action] czynność
    [cell] pole
    [file] nazwa pliku
    [line] wiersz lub kolumna
    [mark] znak (ship, water lub off)
    [name] nazwa
    [number] numer
    [orientation] orientacja
    [ship] nazwa okrętu
    [store] zapas
    [text] tekst
   *[value] wartość
}
typing_long_line = linia przekracza limit { $most } znaków: skróć ją
typing_near_command = { $input } to nie polecenie: czy chodzi o „{ $name }”?
typing_not_a_command = { $input } to nie polecenie: listę pokaże „help”
typing_init_or_shot = „i { $number }” może oznaczać nową grę lub strzał: wpisz „init { $number }” lub „shoot i{ $number }”
typing_missing = brakuje argumentu „{ typing_part }”
typing_twice = { typing_part } występuje dwa razy
typing_unexpected = { $input } tu nie pasuje
typing_not_a_number = { $input } to nie liczba od 1 wzwyż
typing_not_a_cell = { LETTERS() ->
    [columns] { $input } to nie pole: podaj kolumnę i wiersz, np. B4; { $range }
   *[rows] { $input } to nie pole: podaj wiersz i kolumnę, np. B4; { $range }
}
typing_not_latin = litera w { $input } nie należy do podstawowego alfabetu łacińskiego: sprawdź układ klawiatury i wpisz pole ponownie
typing_off_grid = { $input } leży poza planszą
typing_not_a_ship = { $input } to nie okręt: ta flota ma { $ships }
typing_not_an_orientation = { $input } to nie orientacja: użyj h lub v
typing_not_a_heading = { $input } to nie kierunek: użyj n, e, s lub w
typing_two_headings = z rogu torpeda może płynąć w dwie strony: wpisz „{ $one }” lub „{ $other }”
typing_wrong_ends = { $one } i { $other } nie mogą być końcami { ship.genitive }: zajmuje on { n_length }, poziomo lub pionowo
typing_not_an_opponent = { $input } to nie przeciwnik: do wyboru są { $words }, a z człowiekiem zagrasz przez „versus NAME”
typing_not_a_setting = { $input } to nie ustawienie: do wyboru są { $words }
typing_bad_value = { $setting } nie może mieć wartości { $input }: wybierz { $allowed }
typing_not_a_relay = { $input } to nie przekaźnik: wybierz default, off lub adres, np. https://relay.example.org
typing_not_a_date = { $input } to nie data: podaj rok, miesiąc i dzień, np. 2026-12-01
typing_not_a_port = { $input } to nie port: wybierz od 1 do 65535
typing_long_chat = wiadomość może mieć do { $most } znaków: skróć ją
typing_unconfirmed = to usunie wszystkie ukończone gry: by potwierdzić, wpisz „history clear confirm”
