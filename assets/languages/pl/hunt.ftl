hunt_rules = { $size }, { n_ships }
hunt_islands = wyspy
hunt_apart = bez stykania
hunt_salvos = salwy
hunt_under_par = { $shots } poniżej normy
hunt_at_par = równo z normą
hunt_over_par = { $shots } ponad normę
hunt_score = { $assisted ->
    [yes] { n_shots }, { $against_par }, z pomocą
   *[no] { n_shots }, { $against_par }
}
hunt_given_up = { $assisted ->
    [yes] przerwana po { n_shots.locative }, z pomocą
   *[no] przerwana po { n_shots.locative }
}
hunt_streak = { $days ->
    [0] Brak serii
   *[other] Seria: { n_days }
}
hunt_no_return_fire = Nikt do ciebie nie strzela.
hunt_volley = Oddajesz { n_shots } naraz.
hunt_begins = { $counts ->
    [yes] Zaczyna się obława z { $date }: { $rules }, norma { $par }. To podejście się liczy.
   *[no] Zaczyna się obława z { $date }: { $rules }, norma { $par }. To podejście jest ćwiczeniem.
}
hunt_ended = Twoja obława: { $score }.
hunt_streak_kept = { $days ->
    [0] Nie masz jeszcze serii.
   *[other] Twoja seria trwa { n_days }.
}
hunt_next_is_practice = Kolejne podejście to ćwiczenie.
hunt_was_practice = To było ćwiczenie.
hunt_how_to_share = „share” daje wynik do wklejenia.
hunt_shared = { $counts ->
    [yes] Statki: obława { $date }
   *[no] Statki: obława { $date } (ćwiczenie)
}
hunt_shared_score = Norma { $par }: { $score }
share_level = Trudność { $level } z { $levels }
hunt_unplayed = { $rules }, norma { $par }
hunt_today = { $streak }. Dziś, { $today }: { $score }.
