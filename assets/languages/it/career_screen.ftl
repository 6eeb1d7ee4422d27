career_title = Carriera
career_tab_overview = Riepilogo
career_tab_games = Partite
career_tab_high_scores = Record
career_reading = Lettura delle partite…

career_rank = Il tuo grado: { $title }. { $way }
career_tile = { $name }: { $figure }. { $line }
career_tile_empty = { $name }: ancora niente. { $invitation }
career_wins = { $wins ->
    [one] { $wins } vinta
   *[other] { $wins } vinte
}
career_of_games = { $games ->
    [one] su { $games } partita
   *[other] su { $games } partite
}
career_battles_played = { $streak ->
    [0] { career_of_games }
    [1] { career_of_games }
   *[other] { career_of_games }, { $streak } di fila
}
career_of_voyages = { $voyages ->
    [one] su { $voyages } partenza
   *[other] su { $voyages } partenze
}
career_battles = Battaglie
career_start_battle = Dai battaglia
career_missions = Missioni
career_stars = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
}
career_missions_won = { $won ->
    [one] { $won } vinta su { $missions }
   *[other] { $won } vinte su { $missions }
}
career_start_mission = Inizia la campagna
career_hunts = Cacce
career_hunts_done = { $hunts ->
    [one] { $hunts } conclusa
   *[other] { $hunts } concluse
}
career_start_hunt = Prova quella di oggi
career_one_screen = In locale
career_start_one_screen = Gioca in due qui
career_network = In rete
career_start_network = Invita un amico
career_puzzles = Enigmi
career_solved = { $solved ->
    [one] { $solved } risolto
   *[other] { $solved } risolti
}
career_start_puzzle = Risolvi un enigma
career_voyages = Viaggi

career_people = Testa a testa
career_person = Contro { $name }: vinte { $wins }, perse { $losses }
career_by_opponent = Vinte e perse, per ufficiale
career_score = { $wins }–{ $losses }
career_accuracy = Precisione in queste sfide: { $percent }%.
career_chart_shots = Tiri per vincere
career_chart_shots_about = Dalla più vecchia, su { $rules }.
career_chart_skill = Abilità
career_chart_skill_about = La tua mira, su 100, dalla partita più vecchia.

career_grading = Valutazione delle ultime partite…
career_coach = L’istruttore
career_coach_waits = Concludi una battaglia, una missione o una caccia, e l’istruttore ti dirà quale abitudine ti costa di più. Per un esercizio non servono partite: ha cinque posizioni in cui trovare il tiro migliore.
career_habit = La tua abitudine peggiore
career_drill = Fai un esercizio
career_hiding = Dove metti le navi
career_hiding_learnt = Ciò che l’Ammiraglio ha imparato da { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, su una griglia { $size }.
career_hiding_unused = { career_source } La memoria è disattivata, quindi l’Ammiraglio non ne fa uso.
career_hiding_even = Un grigio uniforme non svela nulla.
career_hiding_uneven = Usi le caselle chiare più spesso che scegliendo a caso.
career_search = Dove cerchi
career_search_about = Cerchi presto nelle caselle chiare e tardi in quelle scure. Se impara, l’Ammiraglio si nasconde in quelle scure.
career_source = Da { $games ->
    [one] { $games } partita
   *[other] { $games } partite
}, su una griglia { $size }.

career_no_games = Ogni battaglia, missione e caccia che concludi appare qui, a un tocco dalla sua analisi.
career_import = Importa partita
career_clear = Svuota cronologia
career_clear_title = Svuotare la cronologia?
career_clear_detail = Si cancellano tutte le partite concluse, con le statistiche, i record e ciò che l’Ammiraglio ha imparato. Restano stelle, cacce e grado. Non si può annullare.
career_clear_yes = Cancellale tutte
career_game_count = { $games ->
    [0] Ancora nessuna partita conclusa.
    [one] { $games } partita. Cliccala per l’analisi.
   *[other] { $games } partite. Cliccane una per l’analisi.
}
career_row_number = #{ $number }
career_row_ending = { $ending ->
    [won] Vinta
    [lost] Persa
    [surrendered] Resa
   *[abandoned] Abbandonata
}
career_row_rival = vs { $name }
career_row_hunt = Caccia
career_row_shots = { $shots ->
    [one] { $shots } tiro
   *[other] { $shots } tiri
}
career_row_accuracy = { $percent }% centri
career_row_assisted = { $game }, con aiuti
career_row = Analizza la partita { $columns }

career_best_none = Batti il computer senza aiuti né stime, e qui appariranno le tue vittorie migliori.
career_best_about = Le tue vittorie migliori per ogni variante e avversario. Le partite con aiuti o stime qui non contano.
career_best_heading = { $rules }, contro { rank.the }
career_best = { $measure ->
    [time] Più veloce
    [accuracy] Più precisa
   *[shots] Meno tiri
}

career_figure_solved = Risolti
career_figure_unaided = Senza aiuti
career_figure_streak = Giorni di fila
career_figure_sailed = Partenze
career_figure_won = Vinti

career_tab_voyages = Viaggi
career_no_voyages = Qui appare il tuo viaggio migliore con ogni ammiraglia, per ogni livello di pericolo.
career_start_voyage = Salpa
career_resume_voyage = Prosegui
career_best_voyages = Viaggi migliori
career_latest_voyages = Ultimi viaggi
career_voyage_best = { $won ->
    [yes] Vinto
   *[no] Tappa { $stop }
}
