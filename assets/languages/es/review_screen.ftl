replay_title = Análisis
replay_export = Exportar
replay_about_mode = { $game }: { $ending }.
replay_about_people = { $game }: { $ending }. { $first } contra { $second }. { $rules }.
replay_about_rival = { $game }: { $ending }, vs. { $name }. { $rules }.
replay_tab_summary = Resumen
replay_tab_moves = Jugadas

replay_play = Reproducir
replay_pause = Pausa
replay_previous_shot = Tiro anterior
replay_next_shot = Tiro siguiente
replay_previous_mistake = Error anterior
replay_next_mistake = Error siguiente
replay_slider = Disparo

replay_move = { $outcome ->
    [hit] { $aim } tocado
    [sunk] { $aim } hundido
   *[none] { $aim }
}
replay_move_tip = Turno { $number }: { replay_move }, { $verdict }
replay_move_ungraded = Turno { $number }: { replay_move }, aún sin evaluar

replay_exact_odds = cálculo exacto
replay_estimated_odds = cálculo estimado
replay_end = Final: { $ending }
replay_end_about = Se muestran las dos flotas. Retrocede con la barra o las flechas para ver cada disparo evaluado.
replay_being_graded = { $who ->
    [you] Evaluando tu disparo…
    [enemy] Evaluando el disparo enemigo…
   *[named] Evaluando el disparo de { $name }…
}
replay_outcome = { $outcome ->
    [hit] { $cell }, tocado
    [sunk] { $cell }, hundido
   *[miss] { $cell }, agua
}
replay_shot = { $who ->
    [you] Tu disparo { $number }
    [enemy] Disparo enemigo { $number }
   *[named] Disparo { $number } de { $name }
}: { replay_outcome }
replay_volley = { $who ->
    [you] Tu salva
    [enemy] Salva enemiga
   *[named] Salva de { $name }
}, disparos { $first } a { $last }
replay_volley_shot = { replay_outcome }: { $grade } ({ $percent } %)
replay_attack = { $who ->
    [you] Tu { weapon }
    [enemy] { weapon_title } enemig{ weapon.ending }
   *[named] { weapon_title } de { $name }
}: { $result }
replay_shot_legend = Las casillas doradas eran las más probables, en porcentaje. El círculo es el disparo; el rombo, uno mejor.
replay_attack_legend = Los círculos marcan su alcance; los rombos, un blanco mejor.
replay_retry = Jugar desde aquí
replay_retry_tip = Retoma desde antes de este disparo, contra una flota nueva que encaja con tus disparos hasta ahí. No cuenta.
replay_same_fleet = Misma flota
replay_same_fleet_tip = Lo mismo, pero contra la flota de esta partida.

replay_progress = Evaluando la partida: { $percent } %
replay_lesson = { $times ->
    [1] { $who ->
        [named] El peor error de { $name }
       *[you] Tu peor error
    }
   *[other] { $who ->
        [named] El peor hábito de { $name }
       *[you] Tu peor hábito
    }
}
replay_show_me = Muéstrame
replay_show_me_tip = Ve al siguiente disparo de este tipo.
replay_skill = Destreza
replay_luck = Suerte
replay_scores_about = La destreza es 100 si eliges siempre como el entrenador. La suerte son los impactos de más o de menos sobre lo esperable.
replay_costliest = { $who ->
    [named] Los peores disparos de { $name }
   *[you] Tus peores disparos
}
replay_no_mistake = Ninguno: no hubo errores de peso.
replay_costly_shot = Disparo { $number }: { $chance } %, el mejor { $best } %
replay_poor_aim = Mal tiro: { $aim }
replay_wasted_charge = Carga perdida: { $charge }
replay_race_heading = El duelo: impactos por turno de cada bando
replay_race = El duelo
replay_finds = { $who ->
    [named] Barcos de { $name }, de tocado a hundido
   *[you] Tus barcos, de tocado a hundido
}
replay_undecided = La partida se abandonó antes de que nada la decidiera.
