outcome_begins_at_one_screen = La battaglia inizia con le due flotte nascoste, e il primo tiro è di { $name }.
outcome_begins = { $you_open ->
    [yes] Inizia la battaglia contro { rival }, e il primo tiro è tuo.
   *[no] Inizia la battaglia contro { rival }, e il primo tiro è del nemico.
}
outcome_you_lead = Conduci { $more }–{ $fewer }.
outcome_you_trail = Sei sotto { $fewer }–{ $more }.
outcome_leads = { $name } conduce { $more }–{ $fewer }.
outcome_level = Il punteggio è { $wins }–{ $wins }.
outcome_sank_flagship = Hai affondato { ship.the } { rival.of }, e le altre navi ammainano la bandiera.
outcome_lost_flagship = { ship.your_title } è affondat{ ship.ending }, e la missione è persa.
outcome_held_out = Hai resistito { rival.to } fino alla fine.
outcome_out_of_turns = Il nemico ti è sfuggito dopo { turn_count }.
outcome_gave_up = Hai rinunciato dopo { turn_count }.
outcome_sank_all = Hai affondato tutte le navi con { turn_count } in { $time }.
outcome_took_over = Preso il comando, hai affondato la flotta { rival.of } con { turn_count } in { $time }.
outcome_one_surrendered = Dopo { $time }, { $loser } ha ceduto a { $victor }.
outcome_one_sank = { $shots ->
    [one] Con { $shots } tiro in { $time }, { $victor } ha affondato la flotta di { $loser }.
   *[other] Con { $shots } tiri in { $time }, { $victor } ha affondato la flotta di { $loser }.
}
outcome_forfeit = Dopo { $time }, { rival } ha perso a tavolino.
outcome_rival_surrendered = Dopo { $time }, { rival } ha dichiarato la resa.
outcome_you_sank = { $shots ->
    [one] Hai affondato la flotta { rival.of } con { $shots } tiro in { $time }.
   *[other] Hai affondato la flotta { rival.of } con { $shots } tiri in { $time }.
}
outcome_you_surrendered = Hai dichiarato la resa { rival.to } dopo { $time }.
outcome_rival_sank = { $shots ->
    [one] { rival_title } ha affondato la tua flotta con { $shots } tiro in { $time }.
   *[other] { rival_title } ha affondato la tua flotta con { $shots } tiri in { $time }.
}
outcome_winner = Vince { $name }!
outcome_result = { $won ->
    [yes] Hai vinto!
   *[no] Hai perso.
}
outcome_seal_matches = Corrisponde al sigillo iniziale: le navi nemiche non si sono mai spostate.
outcome_fair = La flotta nemica corrisponde al sigillo iniziale: le sue navi non si sono mai spostate.
outcome_seal_differs = non corrisponde al sigillo iniziale.
outcome_unfair = La flotta nemica non corrisponde al sigillo iniziale.
outcome_accuracy = La tua precisione: { $now }%.
outcome_accuracy_same = La tua precisione: { $now }%, come nella partita precedente con queste regole.
outcome_accuracy_changed = { $is_up ->
    [yes] La tua precisione: { $now }%, meglio della partita precedente con queste regole ({ $before }%).
   *[no] La tua precisione: { $now }%, peggio della partita precedente con queste regole ({ $before }%).
}
