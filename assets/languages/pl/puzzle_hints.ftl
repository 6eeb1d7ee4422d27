puzzle_hint_line = { $name }. { $reason }

puzzle_step_full = { $total ->
    [0] Pusta linia
   *[other] Pełna linia
}
puzzle_step_full_why = { $total ->
    [0] { puzzle_line } ma sumę 0, więc to sama woda.
    [one] { puzzle_line } ma już swoje jedyne pole okrętu, więc reszta to woda.
    [few] { puzzle_line } ma już swoje { $total } pola okrętów, więc reszta to woda.
    [many] { puzzle_line } ma już swoje { $total } pól okrętów, więc reszta to woda.
   *[other] { puzzle_line } ma już swoje { $total } pola okrętu, więc reszta to woda.
}

puzzle_step_needs_all = Miejsca w sam raz
puzzle_step_needs_all_why = { $needs ->
    [one] W { puzzle_line.locative } brakuje { $needs } pola okrętu i tylko jedno jest wolne, więc na { $cells } musi być okręt.
    [few] W { puzzle_line.locative } brakuje { $needs } pól okrętów i tylko tyle jest wolnych, więc na { $cells } musi być okręt.
    [many] W { puzzle_line.locative } brakuje { $needs } pól okrętów i tylko tyle jest wolnych, więc na { $cells } musi być okręt.
   *[other] W { puzzle_line.locative } brakuje { $needs } pola okrętu i tylko tyle jest wolne, więc na { $cells } musi być okręt.
}

puzzle_given_part = { $given ->
    [W] woda
    [S] cały jednomasztowiec
    [T] górny koniec okrętu
    [B] dolny koniec okrętu
    [L] lewy koniec okrętu
    [R] prawy koniec okrętu
    [C] środek okrętu
   *[V] część okrętu
}
puzzle_step_goes_on = Koniec ma ciąg dalszy
puzzle_step_goes_on_why = Odkryte pole { $cell } to { puzzle_given_part }, więc ten okręt zajmuje też { $cells }.
puzzle_step_given_water = Woda wokół odkrytego pola
puzzle_step_given_water_why = Odkryte pole { $cell } to { puzzle_given_part }, a okręty się nie stykają, więc { puzzle_are_water }.
puzzle_are_water = { $cells } to woda

puzzle_step_corners = Puste rogi
puzzle_step_corners_why = Nic nie dotyka okrętu na { $piece }, nawet rogiem, więc { puzzle_are_water }.

puzzle_step_middle = Od środka w obie strony
puzzle_step_middle_blocked = { $way ->
    [horizontal] Odkryte pole { $cell } to środek okrętu, który nie mieści się w pionie, więc leży poziomo i zajmuje { $cells }.
   *[vertical] Odkryte pole { $cell } to środek okrętu, który nie mieści się w poziomie, więc leży pionowo i zajmuje { $cells }.
}
puzzle_step_middle_joined = Odkryte pole { $cell } to środek okrętu i ma pole okrętu z jednej strony, więc { $cells } z drugiej strony to też okręt.

puzzle_step_ends = Dłuższy już nie będzie
puzzle_step_ends_why = Okręt na { $piece } ma długość { $length }, największą we flocie, więc tu się kończy, a { puzzle_are_water }.

puzzle_step_only_place = Tylko jedno miejsce
puzzle_step_only_place_why = { $ships ->
    [one] Najdłuższy z pozostałych okrętów, o długości { $length }, mieści się tylko w jednym miejscu, więc musi zająć { $cells }.
    [few] { $ships } najdłuższe z pozostałych okrętów, o długości { $length }, mieszczą się tylko w { $ships } miejscach, więc muszą zająć { $cells }.
    [many] { $ships } najdłuższych z pozostałych okrętów, o długości { $length }, mieści się tylko w { $ships } miejscach, więc muszą zająć { $cells }.
   *[other] Najdłuższe z pozostałych okrętów, o długości { $length }, mieszczą się tylko w { $ships } miejscach, więc muszą zająć { $cells }.
}

puzzle_step_cannot_grow = Nie może urosnąć
puzzle_step_too_long_why = Najdłuższy z pozostałych okrętów ma długość { $longest }, a po dołożeniu { $cells } fragment na { $piece } byłby dłuższy.
puzzle_step_cannot_grow_why = Przy tych sumach i znakach żaden z pozostałych okrętów nie obejmie naraz fragmentu na { $piece } oraz { $cells }.

puzzle_step_no_room = Za mało miejsca
puzzle_step_gap_why = Najkrótszy z pozostałych okrętów ma długość { $shortest } i potrzebuje większej luki, więc { puzzle_are_water }.
puzzle_step_no_room_why = Nie został żaden jednomasztowiec, a dłuższy okręt na { $cell } nie zmieściłby się albo przekroczyłby sumę wiersza { $row } lub kolumny { $column }, więc to woda.

puzzle_step_must_grow = Musi urosnąć
puzzle_step_must_grow_why = { $is_outgrown ->
    [yes] Nie ma już do znalezienia okrętów o długości { $length }, więc fragment na { $piece } musi urosnąć, a każdy pasujący tam okręt zajmuje { $cells }.
   *[no] Fragment na { $piece } nie może się tak kończyć, a każdy pasujący tam okręt zajmuje { $cells }.
}

puzzle_step_shared = Część wspólna
puzzle_step_shared_why = { $ships ->
    [one] Każde możliwe położenie okrętu o długości { $length } obejmuje { $cells }, więc musi tam być okręt.
    [few] Pozostałe { $ships } okręty o długości { $length } zmieszczą się tylko wtedy, gdy zajmą { $cells }, więc musi tam być okręt.
    [many] Pozostałych { $ships } okrętów o długości { $length } zmieści się tylko wtedy, gdy zajmą { $cells }, więc musi tam być okręt.
   *[other] Pozostałe okręty ({ $ships }) o długości { $length } zmieszczą się tylko wtedy, gdy zajmą { $cells }, więc musi tam być okręt.
}

puzzle_step_ruled_out = Zawsze na przeszkodzie
puzzle_step_ruled_out_why = { $ships ->
    [one] W każdym możliwym położeniu okręt o długości { $length } dotyka { $cells }, więc musi tam być woda.
    [few] Okręt na { $cells } zostawiłby za mało miejsc dla { $ships } pozostałych okrętów o długości { $length }, więc musi tam być woda.
    [many] Okręt na { $cells } zostawiłby za mało miejsc dla { $ships } pozostałych okrętów o długości { $length }, więc musi tam być woda.
   *[other] Okręt na { $cells } zostawiłby za mało miejsc dla { $ships } pozostałych okrętów o długości { $length }, więc musi tam być woda.
}

puzzle_step_wrong = Błędny znak
puzzle_step_wrong_why = { $mark ->
    [ship] Na { $cell } nie ma okrętu, więc najpierw usuń ten znak.
   *[water] Na { $cell } nie ma wody, więc najpierw usuń ten znak.
}

puzzle_what_if = Hipoteza
puzzle_what_if_why = { $mark ->
    [ship] Woda na { $cell } prowadziłaby do sprzeczności, więc musi tam być okręt.
   *[water] Okręt na { $cell } prowadziłby do sprzeczności, więc musi tam być woda.
}
puzzle_what_if_too_long = Wynika to ze sprawdzenia wszystkich możliwości, ale kroków jest zbyt wiele, by je prześledzić.
puzzle_suppose = { $mark ->
    [ship] Załóżmy, że { $cell } to okręt.
   *[water] Załóżmy, że { $cell } to woda.
}
puzzle_hence = { $mark ->
    [ship] Zatem { $cell } to nie woda, tylko okręt.
   *[water] Zatem { $cell } to nie okręt, tylko woda.
}
puzzle_fault_over = Ale teraz { puzzle_line } ma więcej pól okrętów, niż pozwala suma.
puzzle_fault_short = Ale teraz { puzzle_line } ma za mało wolnych pól, by osiągnąć swoją sumę.
puzzle_fault_touching = Ale teraz okręt na { $cell } styka się rogiem z innym.
puzzle_fault_middle = Ale teraz odkryty środek na { $cell } nie może mieć pól okrętu po obu stronach.
puzzle_fault_too_many = Ale teraz okrętów o długości { $length } jest więcej niż we flocie.
puzzle_fault_no_place = { $places ->
    [0] Ale teraz brakuje okrętu o długości { $length }, a znaki i sumy nie zostawiają mu miejsca.
    [one] Ale teraz brakujące okręty o długości { $length } mają razem tylko { $places } miejsce.
    [few] Ale teraz brakujące okręty o długości { $length } mają tylko { $places } miejsca, a to za mało.
    [many] Ale teraz brakujące okręty o długości { $length } mają tylko { $places } miejsc, a to za mało.
   *[other] Ale teraz brakujące okręty o długości { $length } mają tylko { $places } miejsca, a to za mało.
}
puzzle_fault_stranded = Ale teraz żaden z pozostałych okrętów nie pasuje do fragmentu na { $cell }.
