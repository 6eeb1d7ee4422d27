about_opponent = { $option ->
    [cadet] Strzela na oślep, nawet po trafieniu. Dla dzieci.
    [lieutenant] Strzela na oślep, a po trafieniu idzie wzdłuż okrętu.
    [captain] Sprawdza co drugie pole, potem strzela wokół trafień.
    [commodore] Strzela tam, gdzie okręty mogą leżeć na najwięcej sposobów.
   *[admiral] Szuka według planu i uczy się, gdzie chowasz okręty.
}
about_fleet = { $option ->
    [original] Lotniskowiec, a im większa plansza, tym więcej niszczycieli i krążowników.
    [classic] Pięć okrętów z planszówki: 5, 4, 3, 3 i 2 pola.
   *[russian] Dziesięć okrętów: od pancernika po cztery ścigacze.
}
about_turns = { $option ->
    [streak] Trafienie daje kolejny strzał.
    [alternate] Strzały na zmianę, także po trafieniu.
   *[salvo] Tyle strzałów naraz, ile masz okrętów na wodzie.
}
about_fixed_salvo = { n_shots } na turę, wszystkie naraz.
about_hits = { $option ->
    [shown] Zatopienie ujawnia okręt i jego położenie.
    [named] Każde trafienie ujawnia nazwę okrętu.
   *[hidden] Zatopienie ujawnia nazwę okrętu, ale nie jego położenie.
}
about_misses = { $option ->
    [blind] Pudło nic więcej nie mówi.
    [near] Pudło mówi, czy tuż obok jest nietrafione pole okrętu.
   *[range] Pudło podaje dystans do najbliższego nietrafionego pola okrętu.
}
about_aid = { $option ->
    [shot] O jeden strzał więcej w turze.
    [range] Pudła podają dystans do najbliższego nietrafionego pola okrętu.
   *[marks] Pola warte strzału są zaznaczone.
}
about_spacing = { $option ->
    [touch] Okręty mogą stać burta w burtę.
   *[apart] Okręty nie stykają się nawet rogami.
}
about_map = { $option ->
    [open] Sama woda.
   *[islands] W każdej grze nowe wyspy. Ląd jest wyłączony z gry.
}
about_opener = { $option ->
    [first] Ty zaczynasz.
    [second] Zaczyna druga strona.
   *[toss] O pierwszym strzale decyduje rzut monetą.
}
about_armament = { $option ->
    [guns] Tylko zwykłe strzały.
   *[arsenal] Pudła i obrażenia ładują broń specjalną. Wyklucza salwę i ukryte wraki.
}
about_preset = { $option ->
    [original] Trafiasz, strzelasz dalej
    [classic] Zawsze na zmianę
    [board_game] Trafienie ujawnia okręt
    [ranging] Pudła podają dystans
    [schiffe_versenken] Statki po niemiecku
    [large_sea] 10 × 14, z arsenałem
    [arsenal] Samoloty, torpedy, sonar
    [salvo] Ile okrętów, tyle strzałów
   *[sea_battle] 10 okrętów, jak w zeszycie
}
about_weapon = { $option ->
    [barrage] Ostrzeliwuje obszar 3 × 3.
    [strike] Razi pole i cztery sąsiednie po skosie.
    [torpedo] Płynie od krawędzi i trafia pierwszy okręt na swojej drodze.
    [broadside] Ostrzeliwuje trzy pola w linii.
   *[sonar] Sprawdza, czy w obszarze 3 × 3 jest okręt.
}
about_speed = { $option ->
    [relaxed] Zdążysz obejrzeć każdy pocisk.
    [normal] Strzały padają po kolei.
    [fast] Strzały padają niemal bez przerwy.
   *[instant] Wyniki widać od razu.
}
about_theme = { $option ->
    [system] Ciemny lub jasny, jak w systemie.
    [dark] Noc na morzu.
    [light] Dzień na morzu.
   *[contrast] Wysoki kontrast: biel i żółć na czerni.
}
about_motion = { $option ->
    [full] Falujące morze, pociski, bryzgi i dym.
   *[reduced] Morze ciche i nieruchome. Nic nie lata ani nie drży.
}
about_letters = { $option ->
    [language] Zgodnie ze zwyczajem w twoim języku.
    [rows] Litera oznacza wiersz, a liczba kolumnę.
   *[columns] Litera oznacza kolumnę, a liczba wiersz.
}
about_setting = { $setting ->
    [language] Język okna
    [letters] Gdzie są litery na planszy
    [sound] Czy słychać dźwięki
    [volume] Głośność w procentach
    [sea] Głośność morza w procentach
    [speed] Jak szybko padają strzały
    [theme] Kolory okna
    [motion] Ilość animacji na ekranie
    [zoom] Wielkość tekstu i przycisków w procentach
    [learning] Pani Admirał uczy się z twoich ukończonych gier
    [log] Czy okno pokazuje dziennik. Przy auto otwiera się, gdy zaczniesz pisać
    [remarks] Komputer odzywa się podczas bitwy
    [nearby] Gry są widoczne w sieci lokalnej
   *[shading] Cieniuj pola, na których nie zmieści się żaden z pozostałych okrętów
}
