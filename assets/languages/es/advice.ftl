advice_volley = Prueba { $cells }.
advice_volley_follows_up = Esta salva insiste en los barcos tocados que siguen a flote.
advice_volley_doubts = Esta salva insiste en un barco tocado que quizá siga a flote.
advice_volley_searches = Esta salva busca donde los barcos tienen sitio.
advice_volley_on_rings = Esta salva empieza por un anillo, donde sin duda hay un barco.
advice_volley_searches_first = Esta salva busca antes barcos nuevos: el tocado se puede rematar después.
advice_volley_brings = Logra { $hits } impactos en promedio, y su mejor disparo tiene { $chance } de probabilidad.
advice_certain = En { $cell } la probabilidad de impacto es del 100 %: nada más explica los disparos hechos.
advice_follow_up = Prueba { $cell }, junto al impacto de { $hit }, cuyo barco sigue a flote.
advice_doubt = Prueba { $cell }, junto al impacto de { $hit }, cuyo barco quizá siga a flote.
advice_contact = Prueba { $cell }, dentro del contacto de sonar.
advice_ring = Prueba { $cell }, en el anillo del fallo de { $miss }.
advice_crossing = Prueba { $cell }, donde se cruzan los anillos de { $one } y { $other }.
advice_search = Sin impactos que seguir, prueba { $cell }, donde caben barcos.
advice_search_first = Prueba { $cell }, donde cabe un barco, aunque no esté junto a un impacto.
advice_highest = Tiene { $chance } de probabilidad: ninguna la supera.
advice_near_highest = Tiene { $chance } de probabilidad, casi la más alta.
advice_planned = Tiene { $chance } de probabilidad. Otra tiene { $best }, pero esta prepara los próximos disparos.
advice_chance_slight = menos del 1 %
advice_chance_near_certain = más del 99 %
advice_chance = { $exact ->
    [yes] un { $points } %
   *[no] cerca del { $points } %
}
advice_odds_exact = El cálculo es exacto.
advice_odds_close = Es una estimación, con 2 puntos de margen.
advice_odds_rough = Es solo una aproximación, pues el tablero está muy lleno.
advice_odds_above = Es la probabilidad de que haya barco en cada casilla, en porcentaje.
advice_odds_shown = Las casillas doradas son las más probables, en porcentaje. Señala otra para ver su probabilidad.

advice_practice = { $fresh ->
    [yes] Práctica: { name_of_game }, desde antes de tu disparo { $shot }, contra una flota nueva que encaja con tus disparos. No cuenta, y «back» vuelve a tu partida.
   *[no] Práctica: { name_of_game }, desde antes de tu disparo { $shot }. No cuenta, y «back» vuelve a tu partida.
}
advice_note = { $note ->
    [water] agua
   *[ship] barco
}
advice_noted = Anotaste { advice_note } en { $cell }.
advice_note_erased = Ya no hay nota en { $cell }.
advice_no_notes = No tienes notas. «note b4» crea una.
advice_notes = Anotado como { advice_note }: { $cells }.
