replay_title = Analisi
replay_export = Esporta
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } contro { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs { $name }. { $rules }.
replay_tab_summary = Riepilogo
replay_tab_moves = Mosse

replay_play = Avvia
replay_pause = Pausa
replay_previous_shot = Tiro precedente
replay_next_shot = Tiro successivo
replay_previous_mistake = Errore precedente
replay_next_mistake = Errore successivo
replay_slider = Tiro

replay_move = { $outcome ->
    [hit] { $aim } colpito
    [sunk] { $aim } affondato
   *[none] { $aim }
}
replay_move_tip = Turno { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Turno { $number }: { replay_move }, ancora senza voto

replay_exact_odds = valori esatti
replay_estimated_odds = valori stimati
replay_end = Fine: { $ending }
replay_end_about = Le due flotte sono visibili. Torna indietro con il cursore o le frecce per vedere il voto di ogni tiro.
replay_being_graded = { $who ->
    [you] Valutazione del tuo tiro…
    [enemy] Valutazione del tiro nemico…
   *[named] Valutazione del tiro di { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, colpito
    [sunk] { $cell }, affondato
   *[miss] { $cell }, acqua
}
replay_shot = { $who ->
    [you] Il tuo tiro { $number }
    [enemy] Tiro { $number } del nemico
   *[named] Tiro { $number } di { $name }
}: { replay_outcome }
replay_volley = { $who ->
    [you] La tua salva
    [enemy] Salva nemica
   *[named] Salva di { $name }
}, tiri da { $first } a { $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent }%)
replay_attack = { $who ->
    [you] { weapon.your_title }
    [enemy] { weapon_title } nemic{ weapon.ending }
   *[named] { weapon_title } di { $name }
}: { $result }
replay_shot_legend = In oro le caselle più probabili (valori in %). Il cerchio è il tiro fatto, il rombo uno migliore.
replay_attack_legend = I cerchi sono la sua portata, i rombi una mira migliore.
replay_retry = Riprova da qui
replay_retry_tip = Riprendi da prima di questo tiro, contro una nuova flotta compatibile con i tuoi tiri. Non conta.
replay_same_fleet = Stessa flotta
replay_same_fleet_tip = Come «Riprova da qui», ma contro la stessa flotta di questa partita.

replay_progress = Valutazione della partita: { $percent }%
replay_lesson = { $times ->
    [1] { $who ->
        [named] L’errore peggiore di { $name }
       *[you] Il tuo errore peggiore
    }
   *[other] { $who ->
        [named] L’abitudine peggiore di { $name }
       *[you] La tua abitudine peggiore
    }
}
replay_show_me = Mostrami
replay_show_me_tip = Vai al prossimo tiro di questo tipo.
replay_skill = Abilità
replay_luck = Fortuna
replay_scores_about = L’abilità è 100 se scegli sempre come l’istruttore. La fortuna conta i centri in più o in meno del previsto.
replay_costliest = { $who ->
    [named] I tiri peggiori di { $name }
   *[you] I tuoi tiri peggiori
}
replay_no_mistake = Nessuno: non ci sono stati veri errori.
replay_costly_shot = Tiro { $number }: { $chance }%, il migliore { $best }%
replay_poor_aim = Mira scarsa: { $aim }
replay_wasted_charge = Carica sprecata: { $charge }
replay_race_heading = La corsa: i centri delle due parti, turno per turno
replay_race = La corsa
replay_finds = { $who ->
    [named] Navi di { $name }, da colpite ad affondate
   *[you] Le tue navi, da colpite ad affondate
}
replay_undecided = La partita è stata abbandonata prima che qualcosa la decidesse.
