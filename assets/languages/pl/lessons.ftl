lesson_no_mistake = Trener nie znalazł błędów w twoich ostatnich grach.
# Noun phrases, as a past tense would show the player's gender.
lesson_mistake = { $mistake ->
    [left-wounded] niedobity okręt
    [beside-line] strzał obok znanej linii
    [nothing-fits] strzał w zbyt małą lukę
    [wrong-side] strzał z gorszej strony trafienia
    [left-contact] pominięty kontakt sonaru
    [chased-wreck] ostrzał wokół wraku
    [left-ring] strzał poza kręgami
    [missed-crossing] pominięte przecięcie kręgów
    [wrong-part-of-ring] strzał w gorszą część kręgu
    [next-to-miss] szukanie tuż obok pudła
    [cramped] szukanie w ciasnym miejscu
    [on-the-edge] za wczesny strzał przy krawędzi
   *[unlikely] pominięte dużo pewniejsze pole
}
lesson_cure = { $mistake ->
    [left-wounded] Po trafieniu strzelaj obok, aż okręt zatonie.
    [beside-line] Dwa sąsiednie trafienia pokazują, jak leży okręt: strzelaj na końcu linii.
    [nothing-fits] Zanim strzelisz w lukę, sprawdź, czy zmieści się w niej któryś z okrętów.
    [wrong-side] Po trafieniu zacznij od strony, gdzie okręt ma najwięcej miejsca.
    [left-contact] W ramce sonaru na pewno jest okręt: najpierw szukaj tam.
    [chased-wreck] Odlicz długość wraku od ostatniego trafienia: wokół tych trafień nie trzeba strzelać.
    [left-ring] Na kręgu na pewno jest okręt: najpierw szukaj tam.
    [missed-crossing] Jeden okręt może wyjaśnić dwa kręgi: strzelaj w ich przecięcie.
    [wrong-part-of-ring] Okręt na kręgu ciągnie się na zewnątrz, więc szukaj tam, gdzie ma najwięcej miejsca.
    [next-to-miss] Pudło zmniejsza też szanse pól obok. Zostawiaj odstępy między strzałami.
    [cramped] Przy wraku i przy brzegu mieści się mało okrętów. Zacznij od otwartej wody.
    [on-the-edge] Przy krawędzi okręty mieszczą się na mniej sposobów. Zacznij od otwartej wody.
   *[unlikely] Strzelaj tam, gdzie pozostałe okręty mogą leżeć na najwięcej sposobów.
}
lesson_title = { $times ->
    [1] { lesson_mistake }, raz
   *[other] { lesson_mistake }, { $times } razy
}
lesson_cost = Kosztowało to średnio { $points }% szansy trafienia.
lesson_rate = { $unit ->
    [hits] Częstość: { $rate } na 10 trafień. Kolejne gry pokażą tendencję.
   *[shots] Częstość: { $rate } na 10 strzałów. Kolejne gry pokażą tendencję.
}
lesson_trend = { $trend ->
    [better] Coraz lepiej
    [worse] Coraz gorzej
   *[same] Bez większych zmian
}: { $unit ->
    [hits] częstość { $now } na 10 trafień
   *[shots] częstość { $now } na 10 strzałów
} w { $games } ostatnich grach, wcześniej { $then }.
lesson_never_touch = Twoje okręty nigdy się nie stykają.
lesson_seldom_touch = Twoje okręty rzadko się stykają.
lesson_seldom_side_by_side = Twoje okręty rzadko się stykają, chyba że rogami.
lesson_huddle = Trzymasz okręty blisko siebie.
lesson_edges = Lubisz krawędzie.
lesson_middle = Unikasz krawędzi.
lesson_lying = { $way ->
    [horizontal] Zwykle stawiasz okręty poziomo.
   *[vertical] Zwykle stawiasz okręty pionowo.
}
lesson_region = { $ninth ->
    [0] Lubisz lewy górny róg planszy.
    [1] Lubisz górę planszy.
    [2] Lubisz prawy górny róg planszy.
    [3] Lubisz lewą stronę planszy.
    [4] Lubisz środek planszy.
    [5] Lubisz prawą stronę planszy.
    [6] Lubisz lewy dolny róg planszy.
    [7] Lubisz dół planszy.
   *[8] Lubisz prawy dolny róg planszy.
}
lesson_same_places = Ciągle wybierasz te same miejsca.
lesson_no_habit = W twoich układach nie widać żadnego nawyku.
lesson_noticed = Pani Admirał zauważyła: { $habits }
lesson_hid_on_purpose = Pani Admirał ukryła flotę tam, gdzie zwykle szukasz późno.
lesson_no_games = Ukończ bitwę, misję lub obławę, a pojawią się tu twoje nawyki.
lesson_costliest = Twój najgorszy nawyk: { lesson_mistake }.
lesson_how_to_drill = „drill” daje pięć pozycji do przećwiczenia.
lesson_latest = Ostatnio: { lesson_mistake }.
lesson_search = Gdzie szukasz, od 0 (najpierw) do 9 (na końcu), na podstawie { n_games.genitive }:
