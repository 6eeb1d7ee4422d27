chapter-1 = Ojczyste wody

mission-1-title = Pierwsza wachta
mission-1-briefing = W zatoce kryją się trzy duże okręty ćwiczebne. Ukryj swoje trzy, a potem znajdź tamte. Trafienie daje kolejny strzał.
mission-1-tip-deploying = Przeciągnij okręty na planszę lub naciśnij Losuj. Potem zacznij bitwę.
mission-1-tip-searching = Wybierz dowolne pole na wodach wroga, by strzelić.
mission-1-tip-wounded = Trafiony! Reszta jest obok: spróbuj zaznaczonego pola.
mission-1-tip-in-line = Strzelaj dalej wzdłuż linii, aż okręt zatonie.

mission-2-title = Trzy słupy dymu
mission-2-briefing = Nasz samolot zwiadowczy trafił trzy wrogie okręty, każdy raz. Gdzie ogień, tam okręt. Ustal, jak leży, i strzelaj wzdłuż linii.
mission-2-tip-wounded = Gdzie ogień, tam okręt. Spróbuj zaznaczonego pola.
mission-2-tip-in-line = Dwa trafienia dają kierunek. Strzelaj na końcu linii.

mission-3-title = Zarzuć sieć
mission-3-briefing = Trzy długie okręty i szerokie morze. Czteromasztowiec nie prześlizgnie się między strzałami oddanymi co cztery pola, więc zostawiaj odstępy i oszczędzaj pociski.
mission-3-tip-deploying = Rozprosz okręty, by znalezienie jednego nie zdradziło następnego.
mission-3-tip-searching = Sprawdzaj tylko zaznaczone pola: nic się nie prześlizgnie.
mission-3-tip-wounded = Jest! Strzelaj obok trafienia.
mission-3-tip-in-line = Idź wzdłuż linii, a potem wróć do sieci.

mission-4-title = Cieśnina
mission-4-briefing = Przez cieśninę przemykają przemytnicy. Mało tu wody na kryjówki, i dla nich, i dla ciebie, a długi okręt mieści się w niewielu miejscach. Tych miejsc szukaj.
mission-4-tip-searching = Strzelaj tam, gdzie zmieści się najdłuższy okręt.

mission-5-title = Resztki prochu
mission-5-briefing = Amunicja na wyczerpaniu, więc liczy się każdy plusk. Od teraz pudło mówi, ile kroków dzieli je od najbliższego okrętu, i rysuje tam krąg. Na tym kręgu jest okręt, a w środku nie ma żadnego.
mission-5-tip-searching = Pudło rysuje krąg. Strzelaj w przecięcia kręgów.
mission-5-tip-wounded = Jest! Spróbuj tam, gdzie jest najwięcej miejsca.

chapter-2 = Przesmyki

mission-6-title = Cisza w głębinach
mission-6-briefing = Gdzieś w tym morzu przyczaił się jeden okręt podwodny. Sonar przeszukuje dziewięć pól naraz, a każde zwykłe pudło ładuje go na nowo. Znajdź ten okręt, zanim się wymknie.
mission-6-tip-searching = Użyj Sonaru, a potem strzelaj w ramce kontaktu.

mission-7-title = Kurier
mission-7-briefing = Twój mały krążownik wiezie traktat pokojowy. Wróg też zna dystanse i każde pudło prowadzi go do twojego najbliższego okrętu. Postaw kuriera w rogu i osłoń go eskortą.
mission-7-tip-deploying = Postaw krążownik w rogu, a eskortę między nim a otwartym morzem. Zostaw odstęp, by nie zdradziło go bliskie pudło.
mission-7-tip-searching = Idź za kręgami, póki eskorta ściąga ogień.

mission-8-title = Atol
mission-8-briefing = Znamy ich doktrynę, czyli stały rozkaz, którego słucha cała flota. Każdy okręt cumuje przy rafie. Przeszukuj więc brzeg i nie marnuj pocisków na otwarte morze.
mission-8-tip-deploying = Doktryna wiąże tylko wroga. Ukryj okręty, gdzie chcesz.
mission-8-tip-searching = Każdy okręt zajmuje któreś z zaznaczonych pól.
mission-8-tip-wounded = Reszta okrętu może sięgać w głąb morza.

mission-9-title = Zmiana dowódcy
mission-9-briefing = Dowodziłem przez osiem tur i strzelałem, gdzie popadnie. Teraz flota się pali. Przepraszam! Ale zapisałem każdy dystans. Tam, gdzie przecinają się moje kręgi, powinien być okręt.
mission-9-tip-searching = Strzelaj w przecięcia kręgów lub w najmniejszy krąg.
mission-9-tip-wounded = Krąg obok trafienia może zdradzić, jak leży okręt.

mission-10-title = Nalot na port
mission-10-briefing = Mają przewagę liczebną, a same działa są za wolne. Poślij samoloty: nalot zrzuca pięć bomb w kształcie X. Okręty cumują równolegle, więc pierwszy znaleziony pokaże, jak leżą wszystkie.
mission-10-tip-searching = Wybierz Nalot i zrzuć pięć bomb na niezbadaną wodę.
mission-10-tip-wounded = Wszystkie leżą tak samo: poziomo albo pionowo.

chapter-3 = Głębia

mission-11-title = Rój
mission-11-briefing = Każda strona ma tyle pocisków, ile okrętów na wodzie, więc każde zatopienie przerzedza ich następną salwę. Plusk mówi też, czy tuż obok jest okręt: jeden pocisk sprawdza pięć pól.
mission-11-tip-searching = Strzelaj co ruch skoczka, z dala od krawędzi.
mission-11-tip-wounded = Najpierw dobijaj: każdy wrak to o pocisk mniej.

mission-12-title = Aleja torped
mission-12-briefing = Między rafami przemyka konwój, a twój okręt podwodny jest sam. Samym działem nie zdążysz przeszukać tych wód. Torpeda przeczesuje cały kanał, a na początek masz ich dziewięć.
mission-12-tip-searching = Poślij Torpedę długim, niezbadanym kanałem.
mission-12-tip-wounded = Dobijaj działem, oszczędzaj torpedy.

mission-13-title = Byle do świtu
mission-13-briefing = Tej floty nie pokonasz, więc ją przetrzymaj. Znam Komandora: strzela tam, gdzie okręt ma najwięcej miejsca, a krawędzie zostawia na koniec. Utrzymaj choć jeden okręt na wodzie do świtu.
mission-13-tip-deploying = Komandor zaczyna od otwartej wody. Stawiaj okręty przy krawędziach, daleko od siebie, a małe w rogach.
mission-13-tip-wounded = Każdy zatopiony okręt to o pocisk mniej.

mission-14-title = Cios w serce
mission-14-briefing = Flaga Komandora powiewa na pancerniku. Zatop go, a reszta się podda. Eskorta trzyma się blisko niego, a każde trafienie ujawnia nazwę okrętu. Nie trać więc czasu na eskortę: to tylko drogowskaz.
mission-14-tip-searching = Zostawiaj odstępy: okręt flagowy ma cztery pola.
mission-14-tip-wounded = Eskorta? Zostaw ją i szukaj w promieniu dwóch kroków.
mission-14-tip-in-line = Idź wzdłuż linii tylko wtedy, gdy to pancernik.

mission-15-title = Pani Admirał
mission-15-briefing = A więc to ty. Moja blokada obejmuje obie przekątne tego morza i wcale tego nie kryję. Strzelam pierwsza, a działa mam rozgrzane. Kręgi, doktryna, broń: przyda ci się wszystko.
mission-15-tip-searching = Idź za kręgami. Każdy okręt dotyka przekątnej.
