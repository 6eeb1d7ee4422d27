sailing_hull = Scafo { $hull } su { $most }
sailing_flagship = La tua ammiraglia
sailing_surrender = Il viaggio finisce qui, e risulta perso.

sailing_sea = { $cleared ->
    [yes] Mare { $number } · superato
   *[no] Mare { $number }
}
sailing_sea_before = Mare precedente
sailing_sea_after = Mare successivo
sailing_harbour_label = Porto
sailing_here = Sei qui
sailing_harbour = Porto: ammiraglia, pericolo e codice
sailing_place = Tappa { $number }, { $name }
sailing_legend = { $kind ->
    [dock] Più scafo
    [workshop] Più migliorie
   *[depot] Più risorse
}
sailing_legend_hazard = Insidia

sailing_tab = { $number } { $name }
sailing_sail = Fai rotta qui
sailing_next_stop = Scegli una tappa
sailing_doctrine = Dottrina
sailing_bounty = Bottino: { $stores }
sailing_rewards = Vinci e scegline uno
sailing_last_stop = Vinci qui, e il viaggio è vinto.

sailing_code = Codice
sailing_copy_code = Copia
sailing_code_about = Chi ha questo codice solca gli stessi mari.
sailing_friends_code = Codice di un amico
sailing_use_code = Usa

sailing_hunt_won = Caccia vinta
sailing_choose_reward = Scegli un premio
sailing_take = Prendi { $number }: { $reward }
sailing_kind_repair = Ora
sailing_kind_refit = Miglioria
sailing_kind_stores = Risorse
sailing_repair = { $gain ->
    [0] Il tuo scafo è già intatto.
   *[other] Il tuo scafo passa subito da { $from } a { $to }.
}

sailing_price = { $even ->
    [yes] Un tiro in acqua costa { $most }
   *[no] Un tiro in acqua costa { $least }–{ $most }
}
sailing_officers_doctrine = Dottrina { rank.of }
sailing_hazard_ended = { $hazard }: fuori gioco.
sailing_enemy_fleet = Flotta nemica
sailing_kit = Risorse e migliorie
sailing_times_left = { $left ->
    [0] In questa caccia non agisce più.
    [one] In questa caccia può agire ancora una volta.
   *[other] In questa caccia può agire altre { $left } volte.
}
sailing_free = { $short ->
    [yes] 0
   *[no] gratis
}
sailing_gained = { $short ->
    [yes] +{ $hull }
   *[no] +{ $hull } scafo
}
sailing_paid = { $short ->
    [yes] −{ $hull }
   *[no] −{ $hull } scafo
}
sailing_legend_range = Passi dalla casella nave intatta più vicina
sailing_legend_water = Più vicino: acqua certa
sailing_legend_crossing = Incrocio di due anelli

sailing_grading = Valutazione dei tiri…
sailing_move = Mossa { $number } di { $moves }
sailing_move_before = Mossa precedente
sailing_move_after = Mossa successiva
sailing_ended = { $won ->
    [yes] Viaggio vinto
   *[no] Viaggio finito
}
sailing_account = Dove hai perso scafo. Premi una tappa per l’analisi
sailing_next_danger = Pericolo { $danger }
