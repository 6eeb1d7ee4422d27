advice_volley = Tente { $cells }.
advice_volley_follows_up = Esta salva explora os acertos em navios ainda à tona.
advice_volley_doubts = Esta salva explora um acerto cujo navio pode estar à tona.
advice_volley_searches = Esta salva procura onde há espaço para navios.
advice_volley_on_rings = Esta salva começa por um anel, onde com certeza há navio.
advice_volley_searches_first = Esta salva procura navios novos primeiro, pois o já atingido pode ficar para depois.
advice_volley_brings = A média de acertos é { $hits }, e a chance do melhor tiro é de { $chance }.
advice_certain = Em { $cell }, a chance de acerto é de 100%: nada mais explica os tiros até aqui.
advice_follow_up = Tente { $cell }, ao lado do acerto em { $hit }, cujo navio segue à tona.
advice_doubt = Tente { $cell }, ao lado do acerto em { $hit }, cujo navio pode estar à tona.
advice_contact = Tente { $cell }, dentro do contato do sonar.
advice_ring = Tente { $cell }, no anel do erro em { $miss }.
advice_crossing = Tente { $cell }, onde os anéis de { $one } e { $other } se cruzam.
advice_search = Sem acerto para seguir, tente { $cell }, onde cabem navios.
advice_search_first = Tente { $cell }, onde cabe um navio, embora não fique ao lado de um acerto.
advice_highest = A chance de acerto é de { $chance }, a mais alta.
advice_near_highest = A chance de acerto é de { $chance }, quase a mais alta.
advice_planned = A chance de acerto é de { $chance }. A mais alta é de { $best }, mas esta casa prepara os próximos tiros.
advice_chance_slight = menos de 1%
advice_chance_near_certain = mais de 99%
advice_chance = { $exact ->
    [yes] { $points }%
   *[no] cerca de { $points }%
}
advice_odds_exact = O cálculo é exato.
advice_odds_close = É uma estimativa, com margem de 2 pontos.
advice_odds_rough = É uma estimativa grosseira, pois o tabuleiro está cheio.
advice_odds_above = Essa é a chance de haver navio em cada casa, em porcentagem.
advice_odds_shown = As casas douradas têm mais chance de navio, em %. Aponte para outra e veja a chance.

advice_practice = { $fresh ->
    [yes] Treino: { name_of_game }, antes do seu tiro { $shot }, contra uma frota nova compatível com seus tiros. Não conta pontos, e “back” volta à sua partida.
   *[no] Treino: { name_of_game }, antes do seu tiro { $shot }. Não conta pontos, e “back” volta à sua partida.
}
advice_note = { $note ->
    [water] água
   *[ship] navio
}
advice_noted = Anotado em { $cell }: { advice_note }.
advice_note_erased = Não há mais anotação em { $cell }.
advice_no_notes = Você não tem anotações. “note b4” cria uma.
advice_notes = Anotado como { advice_note }: { $cells }.
