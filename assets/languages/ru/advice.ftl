advice_volley = Попробуйте { $cells }.
advice_volley_follows_up = Этот залп добивает раненые корабли.
advice_volley_doubts = Этот залп добивает корабль, который может быть ещё на плаву.
advice_volley_searches = Этот залп бьёт туда, где есть место для кораблей.
advice_volley_on_rings = Этот залп начинается с кольца: там точно есть корабль.
advice_volley_searches_first = Этот залп сперва ищет новые корабли: раненый можно добить позже.
advice_volley_brings = В среднем он даёт { $hits } попадания, а шанс лучшего выстрела — { $chance }.
advice_certain = На { $cell } шанс попасть — 100%: иначе прежние выстрелы не объяснить.
advice_follow_up = Попробуйте { $cell }: рядом, на { $hit }, раненый корабль.
advice_doubt = Попробуйте { $cell }: корабль рядом, на { $hit }, может быть ещё на плаву.
advice_contact = Попробуйте { $cell }, в зоне контакта сонара.
advice_ring = Попробуйте { $cell }, на кольце промаха { $miss }.
advice_crossing = Попробуйте { $cell }, на пересечении колец { $one } и { $other }.
advice_search = Добивать некого. Попробуйте { $cell }: там есть место для кораблей.
advice_search_first = Попробуйте { $cell }: попаданий рядом нет, зато есть место для корабля.
advice_highest = Шанс попасть — { $chance }, выше нет нигде.
advice_near_highest = Шанс попасть — { $chance }, почти наибольший.
advice_planned = Шанс попасть — { $chance }. Наибольший — { $best }, но эта клетка выбрана с расчётом на следующие выстрелы.
advice_chance_slight = меньше 1%
advice_chance_near_certain = больше 99%
advice_chance = { $exact ->
    [yes] { $points }%
   *[no] около { $points }%
}
advice_odds_exact = Расчёт точный.
advice_odds_close = Это оценка с точностью до 2 пунктов.
advice_odds_rough = Это грубая оценка: на поле тесно.
advice_odds_above = Это шанс найти корабль в каждой клетке, в процентах.
advice_odds_shown = В золотых клетках корабль вероятнее всего, шанс дан в процентах. Наведите курсор на любую другую, чтобы узнать её шанс.

advice_practice = { $fresh ->
    [yes] Тренировка: { name_of_game }, с вашего { $shot }-го выстрела, против нового флота, который не противоречит прежним выстрелам. Это вне зачёта, а «back» вернёт вас в свою партию.
   *[no] Тренировка: { name_of_game }, с вашего { $shot }-го выстрела. Это вне зачёта, а «back» вернёт вас в свою партию.
}
advice_note = { $note ->
    [water] вода
   *[ship] корабль
}
advice_noted = Заметка на { $cell }: { advice_note }.
advice_note_erased = На { $cell } больше нет заметки.
advice_no_notes = Заметок нет. Поставить: «note Б4».
advice_notes = Заметки «{ advice_note }»: { $cells }.
