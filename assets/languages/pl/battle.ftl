battle_afloat = { $afloat } z { $ships } na wodzie
battle_sunk_so_far = { $sunk } z { $ships } na dnie
battle_hunted_fleet = Wróg
battle_readiness = { $ready ->
    [yes] Gotowe
   *[no] Jeszcze chwila
}
battle_wrong_grid = { $who ->
    [named] { $name }, to twoje wody. Strzelaj w drugą planszę.
   *[you] To twoje okręty. Strzelaj w drugą planszę.
}
battle_face = { rank.title } patrzy { $mood ->
    [pleased] z zadowoleniem
    [dismayed] z niepokojem
   *[calm] spokojnie
}
battle_says = { $name }: { $words }
battle_afloat_tight = { $afloat }/{ $ships }
battle_curtain_title = { $name }, rozstaw swoją flotę
battle_curtain_advice = { $name }, odwróć wzrok. W bitwie floty będą ukryte, więc możecie patrzeć razem.

battle_goal_so_far = { $goal } (teraz { $figure })
battle_to_par = { $over ->
    [0] { $left ->
        [one] { $left } strzał do normy
        [few] { $left } strzały do normy
        [many] { $left } strzałów do normy
       *[other] { $left } strzału do normy
    }
   *[other] { $over } ponad normę
}

battle_layout_seen = { $name } zna ten układ. Przestaw okręty lub naciśnij Losuj.
battle_last_layout = To twój ostatni układ. Zacznij z nim lub naciśnij Losuj.
battle_keys_holding = Strzałki przesuwają, R obraca, Enter stawia, Esc odkłada.
battle_keys_ready = Enter podnosi okręt. Tab przechodzi do przycisków.
battle_keys_placing = Wskaż pole strzałkami. Enter bierze wskazany lub kolejny okręt.
battle_touch_holding = Postaw go na planszy lub najpierw naciśnij Obróć.
battle_touch_placing = Przeciągnij okręt, by go przesunąć. Stuknij, by obrócić.
battle_mouse_holding = Prawy przycisk, kółko lub R obraca. Esc odkłada.
battle_mouse_ready_for_friend = Przeciągnij okręt lub naciśnij Flota gotowa.
battle_mouse_ready = Zacznij bitwę lub przeciągnij okręt. Prawy przycisk obraca.
battle_mouse_bare = Przeciągnij okręty z doku na planszę lub naciśnij Szybki start.
battle_mouse_placing = Obracaj okręty prawym przyciskiem lub kółkiem myszy.

battle_mouse_fire = { $who ->
    [named] Kliknij pole na wodach gracza { $name } lub je wpisz, np. B4.
   *[enemy] Kliknij pole na wodach wroga lub je wpisz, np. B4.
}
battle_touch_fire = { $who ->
    [named] Wybierz pole na wodach gracza { $name }.
   *[enemy] Wybierz pole na wodach wroga.
}
battle_keys_fire = Celuj strzałkami, strzelaj Enterem.
battle_press_again = Naciśnij ponownie, by strzelić, lub zmień cel.
battle_fire_again = Strzelaj dalej.
battle_meter_full = Pełna energia: użyj broni, bo nadmiar przepadnie.
battle_volley_on_its_way = Twoja salwa już leci.
battle_volley_marked = Cele wybrane. Strzelaj lub wskaż cel, by go cofnąć.
battle_mark_volley = { $who ->
    [named] Zaznacz cele na wodach gracza { $name }: jeszcze { $left } z { $volley }.
   *[enemy] Zaznacz cele na wodach wroga: jeszcze { $left } z { $volley }.
}

battle_mouse_launch_short = Kliknij, by odpalić.
battle_mouse_launch = { $turns ->
    [yes] Kliknij, by odpalić. Prawy przycisk obraca, Esc anuluje.
   *[no] Kliknij, by odpalić. Esc anuluje.
}
battle_touch_launch = Pierwsze stuknięcie celuje, drugie odpala.
battle_keys_launch = { $turns ->
    [yes] Strzałki celują, R obraca, Enter odpala, Esc anuluje.
   *[no] Strzałki celują, Enter odpala, Esc anuluje.
}
battle_weapon_on_its_way = { $who ->
    [you] { weapon.yours } w akcji.
    [named] { $name } używa { weapon.genitive }.
   *[enemy] Wróg używa { weapon.genitive }.
}
battle_rings = { $rings ->
    [one] Na kręgu jest okręt. Ciemna woda jest pusta.
    [few] Na każdym kręgu jest okręt. Ciemna woda jest pusta.
    [many] Na każdym kręgu jest okręt. Ciemna woda jest pusta.
   *[other] Na każdym kręgu jest okręt. Ciemna woda jest pusta.
}
