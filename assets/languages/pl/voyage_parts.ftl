voyage-reefs = Rafy Koralowe
voyage-fjords = Zimne Fiordy
voyage-storm = Nocny Sztorm

voyage-resolute = Niezłomny
voyage-kestrel = Pustułka
voyage-bulwark = Bastion

voyage-abreast-about = Wszystkie okręty leżą tak samo: poziomo albo pionowo.
voyage-abreast-advice = Jeden okręt zdradza, jak leżą wszystkie.
voyage-edge-about = Każdy okręt dotyka krawędzi planszy.
voyage-edge-advice = Zacznij od krawędzi.
voyage-offshore-about = Żaden okręt nie dotyka krawędzi planszy.
voyage-offshore-advice = Nie strzelaj w skrajne pola.
voyage-dispersed-about = Dystans między okrętami zawsze przekracza { $figure }.
voyage-dispersed-advice = Szukaj z dala od wraków.
voyage-escort-about = Każdy krótszy okręt jest najwyżej { voyage-steps } od najdłuższego.
voyage-escort-advice = Znajdź jeden, a reszta jest blisko.
voyage-echelon-about = { LETTERS() ->
    [columns] W każdej kolumnie jest najwyżej jeden okręt.
   *[rows] W każdym wierszu jest najwyżej jeden okręt.
}
voyage-echelon-advice = { LETTERS() ->
    [columns] Wrak wyklucza swoje kolumny.
   *[rows] Wrak wyklucza swoje wiersze.
}
voyage-athwart-about = Każdy krótszy okręt leży prostopadle do najdłuższego.
voyage-athwart-advice = Jeden okręt zdradza, jak leży reszta.
voyage-anchored-about = Każdy okręt przylega do lądu bokiem któregoś pola.
voyage-anchored-advice = Trzymaj się brzegu.
voyage-lanes-about = { LETTERS() ->
    [columns] Każdy okręt leży wzdłuż kolumny A, C, E itd. lub wzdłuż nieparzystego wiersza.
   *[rows] Każdy okręt leży wzdłuż wiersza A, C, E itd. lub wzdłuż nieparzystej kolumny.
}
voyage-lanes-advice = Szukaj na przecięciach szlaków.
voyage-blockade-about = Każdy okręt zajmuje pole na jednej z przekątnych planszy.
voyage-blockade-advice = Strzelaj wzdłuż przekątnych.

voyage-fog = Mgła
voyage-fog-about = Pudło mówi tylko, czy tuż obok jest okręt.
voyage-gunship = Kanonierka
voyage-gunship-about = Pudło kosztuje o 1 pkt kadłuba więcej, póki pływa najdłuższy okręt.
voyage-jammer = Zakłócenia
voyage-jammer-about = Pudła nie podają dystansu, póki nie zatopisz okrętu.
voyage-deeps = Głębia
voyage-deeps-about = Pudło podaje dystans tylko w dwóch skrajnych wierszach i kolumnach z każdej strony.
voyage-minefield = Pole minowe
voyage-minefield-about = { LETTERS() ->
    [columns] Pudło w kolumnie B, D, F itd. kosztuje o 1 pkt kadłuba więcej.
   *[rows] Pudło w wierszu B, D, F itd. kosztuje o 1 pkt kadłuba więcej.
}
voyage-crossfire = Krzyżowy ogień
voyage-crossfire-about = Pudło zaraz po pudle kosztuje o 1 pkt kadłuba więcej.

voyage-spotter = Obserwator
voyage-spotter-about = Każde trafienie pokazuje, jak leży okręt.
voyage-radar = Radar
voyage-radar-about = Pierwszy strzał obławy liczy pola okrętów w swoim wierszu i kolumnie.
voyage-compass = Kompas
voyage-compass-about = Dwa razy na obławę pudło z dystansem min. { $figure } pokazuje ćwiartki kręgu, w których jest okręt.
voyage-salvage = Odzysk
voyage-salvage-about = Raz na obławę zatopienie okrętu bez pudła od pierwszego trafienia naprawia { $figure } pkt kadłuba.
voyage-plating = Pancerz
voyage-plating-about = Raz na obławę pudło zaraz po zatopieniu jest darmowe.
voyage-flotsam = Szczątki
voyage-flotsam-about = { voyage-first-sinkings } dystans od ostatniego trafienia.
voyage-buoys = Boje
voyage-buoys-about = Na początku obławy znasz dystanse z dwóch przeciwległych rogów.
voyage-searchlight = Reflektor
voyage-searchlight-about = Pudło z dystansem 1 pokazuje, na których polach obok jest okręt.
voyage-plotter = Nawigator
voyage-plotter-about = Trafienie na przecięciu dwóch kręgów naprawia { $figure } pkt kadłuba.
voyage-standoff = Długa lufa
voyage-standoff-about = Raz na obławę pudło z dystansem min. { $figure } jest darmowe.
voyage-pilot = Pilot
voyage-pilot-about = Raz na obławę pudło na krawędzi planszy jest darmowe.
voyage-leadline = Sonda
voyage-leadline-about = { $times ->
    [one] Pierwsze pudło obławy liczy
    [few] Pierwsze { $times } pudła obławy liczą
    [many] Pierwszych { $times } pudeł obławy liczy
   *[other] Pierwsze { $times } pudła obławy liczy
} pola okrętów w { LETTERS() ->
    [columns] swoim wierszu
   *[rows] swojej kolumnie
}.
voyage-codebook = Szyfry
voyage-codebook-about = { LETTERS() ->
    [columns] Gdy zostaje jeden okręt, poznajesz liczbę jego pól w każdej kolumnie.
   *[rows] Gdy zostaje jeden okręt, poznajesz liczbę jego pól w każdym wierszu.
}
voyage-ricochet = Rykoszet
voyage-ricochet-about = { LETTERS() ->
    [columns] Pudło odbija się w dolny róg swojego kręgu, jako darmowy strzał.
   *[rows] Pudło odbija się w prawy róg swojego kręgu, jako darmowy strzał.
}
voyage-ambush = Zasadzka
voyage-ambush-about = Pierwsze trafienie obławy po najwyżej jednym pudle naprawia { $figure } pkt kadłuba.
voyage-magazine = Prochownia
voyage-magazine-about = Jeśli na początku obławy nie masz kanonady, dostajesz jedną.
voyage-divers = Nurkowie
voyage-divers-about = { voyage-first-sinkings } wszystko, co leży najwyżej { voyage-steps } od ostatniego trafienia.
voyage-trophy = Trofeum
voyage-trophy-about = Zatopienie najdłuższego okrętu przed innymi naprawia { $figure } pkt kadłuba.
# Polish's own: parts that the sentences above share.
voyage-steps = { $figure ->
    [one] { $figure } krok
    [few] { $figure } kroki
    [many] { $figure } kroków
   *[other] { $figure } kroku
}
voyage-first-sinkings = { $times ->
    [one] Pierwsze zatopienie w obławie ujawnia
    [few] Pierwsze { $times } zatopienia w obławie ujawniają
    [many] Pierwszych { $times } zatopień w obławie ujawnia
   *[other] Pierwsze { $times } zatopienia w obławie ujawnia
}

voyage-harbours = Bezpieczne porty
voyage-harbours-about = Pokonanie oficera naprawia { $figure } pkt kadłuba.
voyage-wary = Czujni oficerowie
voyage-wary-about = Każdy etap z oficerem ma zagrożenie.
voyage-escorts = Eskorta
voyage-escorts-about = Każda flota ma dodatkowy okręt o długości { $figure }.
voyage-blockaded = Zamknięte porty
voyage-blockaded-about = Pokonanie oficera niczego nie naprawia.
voyage-last-stand = Do ostatka
voyage-last-stand-about = Pudło kosztuje o 1 pkt kadłuba więcej, gdy wróg ma już tylko { $figure ->
    [one] { $figure } okręt
    [few] { $figure } okręty
    [many] { $figure } okrętów
   *[other] { $figure } okrętu
}.
