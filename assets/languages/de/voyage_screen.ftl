sailing_hull = Rumpf { $hull } von { $most }
sailing_flagship = Dein Flaggschiff
sailing_surrender = Die Reise endet hier und gilt als verloren.

sailing_sea = { $cleared ->
    [yes] Meer { $number } · geschafft
   *[no] Meer { $number }
}
sailing_sea_before = Voriges Meer
sailing_sea_after = Nächstes Meer
sailing_harbour_label = Hafen
sailing_here = Du bist hier
sailing_harbour = Hafen: Flaggschiff, Stufe und Code
sailing_place = Etappe { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Große Reparatur
    [workshop] Mehr Umbauten
   *[depot] Mehr Vorräte
}
sailing_legend_hazard = Gefahr

sailing_tab = { $number } { $name }
sailing_sail = Ansteuern
sailing_next_stop = Etappe wählen
sailing_doctrine = Doktrin
sailing_bounty = Prämie: { $stores }
sailing_rewards = Bei Sieg zur Wahl
sailing_last_stop = Siegst du hier, ist die Reise gewonnen.

sailing_code = Code
sailing_copy_code = Kopieren
sailing_code_about = Wer diesen Code hat, befährt dieselben Meere.
sailing_friends_code = Geteilter Code
sailing_use_code = OK

sailing_hunt_won = Jagd gewonnen
sailing_choose_reward = Wähl eine Belohnung
sailing_take = Nimm { $number }: { $reward }
sailing_kind_repair = Sofort
sailing_kind_refit = Umbau
sailing_kind_stores = Vorräte
sailing_repair = { $gain ->
    [0] Dein Rumpf ist schon heil.
   *[other] Dein Rumpf steigt sofort von { $from } auf { $to }.
}

sailing_price = { $even ->
    [yes] Nächster Fehlschuss: { $most }
   *[no] Nächster Fehlschuss: { $least } bis { $most }
}
sailing_officers_doctrine = Doktrin { rank.des }
sailing_hazard_ended = { $hazard }: ausgeschaltet.
sailing_enemy_fleet = Feindflotte
sailing_kit = Vorräte und Umbauten
sailing_times_left = { $left ->
    [0] Für diese Jagd verbraucht.
    [one] Wirkt in dieser Jagd noch einmal.
   *[other] Wirkt in dieser Jagd noch { $left }-mal.
}
sailing_free = { $short ->
    [yes] 0
   *[no] gratis
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } Rumpf
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } Rumpf
}
sailing_legend_range = Schritte zum nächsten heilen Schiffsfeld
sailing_legend_water = Im Ring: sicher Wasser
sailing_legend_crossing = Zwei Ringe kreuzen sich

sailing_grading = Schüsse werden bewertet …
sailing_move = Zug { $number } von { $moves }
sailing_move_before = Voriger Zug
sailing_move_after = Nächster Zug
sailing_ended = { $won ->
    [yes] Reise gewonnen
   *[no] Reise vorbei
}
sailing_account = Rumpfverluste. Wähl eine Etappe zur Analyse
sailing_next_danger = Stufe { $danger }
