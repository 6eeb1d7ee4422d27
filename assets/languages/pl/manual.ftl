manual_no_return_fire = Nikt do ciebie nie strzela.
manual_opener = { $who ->
    [you] Ty zaczynasz.
    [enemy] Zaczyna wróg.
   *[named] Zaczyna { $name }.
}
manual_host_opens = { $opener ->
    [first] Zaczyna gospodarz.
    [second] Zaczyna gość.
   *[toss] O pierwszym strzale decyduje rzut monetą.
}
manual_land = Ląd to nie miejsce na okręty ani strzały.
manual_rings = Dystans to liczba kroków wzdłuż wierszy i kolumn, także przez ląd. Bliższa woda zostaje oznaczona jako pusta, a krąg pól w tym dystansie widać, dopóki nie trafisz w jedno z nich.
manual_lie = Okręty leżą poziomo lub pionowo.
manual_cells = { LETTERS() ->
    [columns] Nazwa pola to litera kolumny i numer wiersza, więc B3 to trzecie pole w drugiej kolumnie.
   *[rows] Nazwa pola to litera wiersza i numer kolumny, więc B4 to czwarte pole w drugim wierszu.
}
manual_heading = { $topic }:
manual_usage = Użycie: { $syntax }
manual_init = { LETTERS() ->
    [columns] SIZE to liczba od 6 do 15 albo kolumny i wiersze, np. 10x14. Pierwsze słowo każdej grupy jest domyślne.
   *[rows] SIZE to liczba od 6 do 15 albo wiersze i kolumny, np. 10x14. Pierwsze słowo każdej grupy jest domyślne.
}
manual_own_fleet = Własna: do 20 okrętów o długości od 1 do 5 pól.
manual_fixed_salvo = Stała liczba strzałów w turze, od 2 do 9, bez względu na straty.
manual_example = Przykład: { $example }
manual_aliases = Także: { $words }
manual_starting = Rozpoczynanie gry
manual_progress = Kampania i obława dnia
manual_voyage = Rejs
manual_puzzles = Statki logiczne
manual_people = Gracze
manual_network = Przez sieć
manual_deploying = Rozstawianie
manual_fighting = W bitwie
manual_weapons = Broń z arsenału
manual_coaching = Trener
manual_records = Wyniki i dane
manual_other = Inne

manual_opponents = Przeciwnicy i średnia liczba strzałów, jakiej potrzebują na flotę klasyczną:
manual_players = Gracze:
manual_rule_set = { $name }: { $rules }
manual_rule_sets = Twoje zestawy zasad:
manual_no_rule_set = Nie masz jeszcze własnego zestawu zasad: „rules save NAME” zapisze zasady tej gry.
manual_presets = Gotowe zestawy:
manual_pattern = { $name }  ({ $rules })  { $layout }
manual_patterns = Szablony:
manual_no_pattern = Nie ma jeszcze szablonów: „pattern save NAME” zapisze twój układ.
manual_setting = { $about } ({ $allowed })
manual_relay = Pomaga połączyć dwa komputery (default, off lub adres)
