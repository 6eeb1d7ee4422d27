remark_greeting = { $rank ->
    [cadet] { $pick ->
        [0] Tylko delikatnie. Mam nową czapkę.
        [1] To tym guzikiem się strzela?
        [2] Przeczytałem prawie pół instrukcji.
        [3] Z której strony okręt ma przód?
        [4] Mama zrobiła kanapki. Zaczynamy?
       *[5] Ćwiczyłem całą noc. W wannie.
    }
    [lieutenant] { $pick ->
        [0] Proszę walczyć regulaminowo.
        [1] Buty lśnią, działa nabite.
        [2] Gdy złapię trop, nie odpuszczam.
        [3] Strona pierwsza: wykryć wroga.
        [4] Dwie minuty spóźnienia. Zaczynamy.
       *[5] Ołówek mam ostry. Język też.
    }
    [captain] { $pick ->
        [0] Miło cię widzieć na wodzie.
        [1] Trzydzieści lat pływam, i to bez pośpiechu.
        [2] Tak trzymać. Stopy wody pod kilem.
        [3] Czajnik nastawiony. Mamy czas.
        [4] Dobrego wiatru i czystej walki.
       *[5] Pachnie deszczem. I prochem.
    }
    [commodore] { $pick ->
        [0] Nie znoszę niespodzianek. Ale próbuj.
        [1] Policzyłem wszystkie twoje kryjówki.
        [2] Na szczęście liczy, kto nie umie liczyć.
        [3] Moje tablice są gotowe. A twoje?
        [4] Każde pole ma swoją liczbę.
       *[5] Przystąpimy do obliczeń?
    }
   *[admiral] { $pick ->
        [0] Nie każ mi czekać.
        [1] Pokaż, co już umiesz.
        [2] Morze nie zapomina. Ja też nie.
        [3] Do tego wystarczy mi jedno oko.
        [4] Możesz zaczynać.
       *[5] Zatapiałam lepszych. Gorszych też.
    }
}
remark_setback = { $rank ->
    [cadet] { $pick ->
        [0] Możemy uznać, że to była próba?
        [1] Ojej. Ten był pożyczony.
        [2] One powinny się tak zanurzać?
        [3] Tam były moje kanapki!
        [4] Tylko ani słowa pani Porucznik.
       *[5] Dopiero co go pomalowałem.
    }
    [lieutenant] { $pick ->
        [0] Będę potrzebować nowej kartki.
        [1] To źle wypadnie w raporcie.
        [2] Fuks. I tak to zaprotokołuję.
        [3] Jest na to formularz. W trzech kopiach.
        [4] Tego nie było w planie ćwiczeń.
       *[5] Odnotowałam. Z niesmakiem.
    }
    [captain] { $pick ->
        [0] Morze dało, morze wzięło.
        [1] To był dobry okręt. Płyniemy dalej.
        [2] Nie takie sztormy przeżyłem.
        [3] Czapki z głów. A teraz do roboty.
        [4] Czysta robota, przyznaję.
       *[5] I tak zawsze trochę przeciekał.
    }
    [commodore] { $pick ->
        [0] Wynik wysoce nietypowy.
        [1] Mało prawdopodobne, lecz możliwe.
        [2] Uwzględniłem to. W przybliżeniu.
        [3] Mój monokl! I mój okręt.
        [4] To mieści się w granicach błędu.
       *[5] Jeden w pamięci. Już tylko w pamięci.
    }
   *[admiral] { $pick ->
        [0] A więc umiesz strzelać.
        [1] Dobrze. Teraz to jest bitwa.
        [2] Czyli meldunki nie kłamały.
        [3] Zaczynasz mnie ciekawić.
        [4] Zapamiętam to sobie.
       *[5] Celny cios. Wielu takich nie zadasz.
    }
}
remark_boast = { $rank ->
    [cadet] { $pick ->
        [0] A więc po to są te działa!
        [1] To ja? To naprawdę ja!
        [2] Przepraszam! To znaczy: hura!
        [3] Ktoś to widział? Ktokolwiek?
        [4] Zapiszę to w pamiętniku.
       *[5] Dostanę za to sprawność?
    }
    [lieutenant] { $pick ->
        [0] Do akt, pod Z jak zatopiony.
        [1] Na dno, zgodnie z regulaminem.
        [2] Będzie co wpisać do raportu.
        [3] Dokładnie jak na rycinie dwunastej.
        [4] Odhaczony.
       *[5] Musztra popłaca. Zawsze to mówię.
    }
    [captain] { $pick ->
        [0] Należy mi się sucharek.
        [1] Gęsta sieć, to i ryba jest.
        [2] Kto wolno płynie, dalej dopłynie.
        [3] No i poszedł. Uwaga na falę.
        [4] Cierpliwy i wieloryba złowi.
       *[5] Bez urazy, taka służba.
    }
    [commodore] { $pick ->
        [0] Zgadza się do ostatniej cyfry.
        [1] Tak wynikało z obliczeń.
        [2] Odjąć jeden.
        [3] Co było do udowodnienia.
        [4] Statystyka nie kłamie.
       *[5] Zgrabny rachuneczek.
    }
   *[admiral] { $pick ->
        [0] Na dnie jest jeszcze miejsce.
        [1] Każdy pocisk ma swój cel.
        [2] To był pierwszy.
        [3] Policz, co ci zostało.
        [4] Będą następne.
       *[5] Przede mną nic się nie ukryje.
    }
}
remark_adrift = { $rank ->
    [cadet] { $pick ->
        [0] Możesz mi pomachać? Troszeczkę?
        [1] W morze trafiam bezbłędnie.
        [2] Na pewno masz tu jakieś okręty?
        [3] Ryby muszą być na mnie wściekłe.
        [4] Chyba trzymam mapę do góry nogami.
       *[5] Znowu plusk! Lubię, jak pluska.
    }
    [lieutenant] { $pick ->
        [0] Złożę wniosek o więcej pocisków.
        [1] Procedura jest dobra. Sprawdziłam dwa razy.
        [2] Wykluczam możliwości. Gruntownie.
        [3] Regulamin zaleca spokój. Jestem spokojna.
        [4] Kolejna rubryka samych zer.
       *[5] Ktoś przestawił morze.
    }
    [captain] { $pick ->
        [0] Cicha ta woda.
        [1] Są dni, kiedy ryba nie bierze.
        [2] Pusta sieć przynajmniej się nie rwie.
        [3] Spokojnie. Po odpływie jest przypływ.
        [4] Ładna pogoda na pudłowanie.
       *[5] Raz szukałem miesiąc. Miły to był miesiąc.
    }
    [commodore] { $pick ->
        [0] Sprawdzę rachunki.
        [1] Ta seria jest nieprawdopodobna.
        [2] Każde pudło uściśla moje dane.
        [3] Średnia upomni się o swoje.
        [4] Kto ruszał mój suwak logarytmiczny?
       *[5] Teoretycznie już cię trafiłem.
    }
   *[admiral] { $pick ->
        [0] Masz coraz mniej miejsca.
        [1] Dobrze się kryjesz. Do czasu.
        [2] Z każdym strzałem morze się kurczy.
        [3] Ja nie błądzę. Ja nadciągam.
        [4] Ciesz się ciszą.
       *[5] Przeczekałam dłuższe sztormy.
    }
}
remark_last_ship = { $rank ->
    [cadet] { $pick ->
        [0] Tego już nie szukaj, proszę.
        [1] Tylko jeden? Przed chwilą miałem pełno!
        [2] Niech nikt się nie rusza.
        [3] Zdążę się jeszcze nauczyć pływać?
        [4] Będę dzielny. Już za chwilę.
       *[5] Robi się tłoczno na pokładzie.
    }
    [lieutenant] { $pick ->
        [0] Mój raport się komplikuje.
        [1] Jeden okręt to też flota. Paragraf dziewiąty.
        [2] Regulamin ma o tym krótki rozdział.
        [3] Wniosek o panikę oddalam.
        [4] Apel nie potrwa długo.
       *[5] Utrzymamy szyk. To krótki szyk.
    }
    [captain] { $pick ->
        [0] Zamknąć luki. Idzie sztorm.
        [1] Jeden dobry okręt zawsze mi wystarczał.
        [2] Póki dzwon nie wybije, wachta trwa.
        [3] Wracałem już na gorszych łajbach.
        [4] Wszyscy na pokład! I wziąć czajnik.
       *[5] Zobaczymy, ile wart ten staruszek.
    }
    [commodore] { $pick ->
        [0] Rozwiązanie istnieje. Prawie na pewno.
        [1] Jeden to wciąż więcej niż zero.
        [2] Szanse mam małe, za to dokładne.
        [3] Zostaje reszta: jeden.
        [4] To przynajmniej upraszcza rachunki.
       *[5] Nie podoba mi się ta tendencja.
    }
   *[admiral] { $pick ->
        [0] Ja nie opuszczam bandery.
        [1] Jeden okręt. Już tak wygrywałam.
        [2] Dokończ, jeśli potrafisz.
        [3] Właśnie teraz rozstrzyga się bitwa.
        [4] Jeszcze nie świętuj.
       *[5] Z ostatnim zawsze najtrudniej.
    }
}
remark_winning = { $rank ->
    [cadet] { $pick ->
        [0] Kanapki dla wszystkich!
        [1] Wygrałem? Muszę napisać do mamy!
        [2] A prawie nie otwierałem oczu.
        [3] Już koniec? Kto wygrał? Ja?
        [4] Dajesz mi wygrać, prawda? Dziękuję!
       *[5] Muszę doczytać resztę instrukcji.
    }
    [lieutenant] { $pick ->
        [0] Wzorowe ćwiczenia. Rozejść się.
        [1] Liczę, że Kapitan to widział.
        [2] Wytrwałość popłaca. Rozdział czwarty.
        [3] Podpisane, podbite, wygrane.
        [4] Mogę ci pożyczyć regulamin.
       *[5] Wykonane, i to przed terminem.
    }
    [captain] { $pick ->
        [0] Każdy wilk morski kiedyś tonął.
        [1] To żaden wstyd. Chodź na herbatę.
        [2] Cierpliwość wygrywa częściej niż proch.
        [3] Osusz się i płyniemy jeszcze raz.
        [4] Sam przegrałem pierwszy tuzin bitew.
       *[5] Wiatr mi dziś sprzyjał.
    }
    [commodore] { $pick ->
        [0] Prognoza się sprawdziła.
        [1] Wynik zgodny z oczekiwaniami.
        [2] Możesz sprawdzić moje rachunki.
        [3] Tę bitwę opublikuję.
        [4] To liczby. Tylko liczby.
       *[5] Bez reszty. Jak elegancko.
    }
   *[admiral] { $pick ->
        [0] Morze jeszcze trochę będzie moje.
        [1] Przemyśl tę bitwę. Potem wróć.
        [2] Następnym razem pójdzie mi trudniej.
        [3] To wszystko.
        [4] Teraz wiesz, jak to się robi.
       *[5] Podnieś flotę z dna i spróbuj znowu.
    }
}
remark_losing = { $rank ->
    [cadet] { $pick ->
        [0] Mogę prosić o autograf?
        [1] Ale było fajnie! Jeszcze raz?
        [2] Brawo! Następnym razem zrobię notatki.
        [3] Nauczysz mnie, jak to się robi?
        [4] Przynajmniej czapkę mam suchą.
       *[5] Drugie miejsce! Mój życiowy rekord.
    }
    [lieutenant] { $pick ->
        [0] Złamałam ołówek.
        [1] Regulamin nic o tobie nie mówił.
        [2] Wracam do szorowania pokładu.
        [3] Będę musiała dopisać rozdział.
        [4] Brawo. Odnotowuję to z bólem.
       *[5] Wnioskuję o powtórzenie ćwiczeń.
    }
    [captain] { $pick ->
        [0] Rośnie nam nowy wilk morski.
        [1] Czysta walka. Będą z ciebie ludzie.
        [2] Weź mój kordzik. Uważaj, ostry.
        [3] Piękny kurs. Stawiam herbatę.
        [4] Będę to opowiadał latami.
       *[5] Pora zająć się wędkarstwem.
    }
    [commodore] { $pick ->
        [0] Eleganckie. Irytująco eleganckie.
        [1] Muszę przeliczyć wszystko od nowa.
        [2] Błąd zaokrąglenia. Ale jaki piękny.
        [3] Jesteś niewiadomą w moim równaniu.
        [4] Przyjmuję poprawkę.
       *[5] Moje tablice wymagają erraty.
    }
   *[admiral] { $pick ->
        [0] Jeszcze raz. Tym razem będę gotowa.
        [1] Flota jest w dobrych rękach.
        [2] Niewielu się to udało. Salutuję.
        [3] To było widać nawet jednym okiem.
        [4] Zatrzymaj banderę. Należy ci się.
       *[5] Nareszcie wieczór wart zachodu.
    }
}
remark_in_log = { rank.title }: „{ $words }”
