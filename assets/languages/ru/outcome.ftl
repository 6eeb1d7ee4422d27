outcome_begins_at_one_screen = Бой начинается, оба флота скрыты. Первый выстрел делает { $name }.
outcome_begins = { $you_open ->
    [yes] Начинается бой с { rival.ins }. Первый выстрел ваш.
   *[no] Начинается бой с { rival.ins }. Первым стреляет противник.
}
outcome_you_lead = Вы ведёте { $more }:{ $fewer }.
outcome_you_trail = Вы уступаете { $fewer }:{ $more }.
outcome_leads = { $name } ведёт { $more }:{ $fewer }.
outcome_level = Счёт { $wins }:{ $wins }.
outcome_sank_flagship = Вы потопили { ship.acc } { rival.gen }, и остальные спускают флаги.
outcome_lost_flagship = Ваш{ ship.ending } { ship } на дне, и миссия провалена.
outcome_held_out = Вы выстояли против { rival.gen } до конца.
outcome_out_of_turns = Вы истратили { turn_count }, и противник уходит.
outcome_gave_up = Вы сдались, сделав { turn_count }.
outcome_sank_all = Вы потопили все корабли за { turn_count }, время — { $time }.
outcome_took_over = Приняв командование, вы потопили флот { rival.gen } за { turn_count }, время — { $time }.
outcome_one_surrendered = Спустя { $time } { $loser } сдаётся. Побеждает { $victor }.
outcome_one_sank = За { n_shots } { $victor } топит флот игрока { $loser }, время — { $time }.
outcome_forfeit = Спустя { $time } { rival } получает техническое поражение.
outcome_rival_surrendered = Спустя { $time } { rival } сдаётся.
outcome_you_sank = Вы потопили флот { rival.gen } за { n_shots }, время — { $time }.
outcome_you_surrendered = Вы сдались { rival.dat } спустя { $time }.
outcome_rival_sank = { rival_title } топит ваш флот за { n_shots }, время — { $time }.
outcome_winner = Побеждает { $name }!
outcome_result = { $won ->
    [yes] Вы победили!
   *[no] Вы проиграли.
}
outcome_seal_matches = Это совпадает с печатью, поставленной в начале: корабли противника не двигались.
outcome_fair = Флот противника совпал с печатью, поставленной в начале: корабли не двигались.
outcome_seal_differs = это не совпадает с печатью, поставленной в начале.
outcome_unfair = Флот противника не совпал с печатью, поставленной в начале.
outcome_accuracy = Ваша точность — { $now }%.
outcome_accuracy_same = Ваша точность — { $now }%, как и в прошлой партии по этим правилам.
outcome_accuracy_changed = { $is_up ->
    [yes] Ваша точность выросла до { $now }%: в прошлой партии по этим правилам было { $before }%.
   *[no] Ваша точность упала до { $now }%: в прошлой партии по этим правилам было { $before }%.
}
