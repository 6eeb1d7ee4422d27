entry-name = Statki
entry-comment = Zatop flotę komputera, zanim on zatopi twoją
entry-keywords = statki;okręty;flota;bitwa;morska;morze;salwa;battleship;

loader-title = Statki
loader-loading = Wczytywanie…
loader-no-webgl = Ta gra wymaga WebGL, a przeglądarka go nie obsługuje lub ma go wyłączonego. Włącz akcelerację grafiki w jej ustawieniach lub użyj innej przeglądarki.
loader-failed = Gra się nie wczytała lub przestała działać. Wznowi się od ostatniego zapisanego ruchu.
loader-reload = Odśwież stronę
