advice_volley = Essayez { $cells }.
advice_volley_follows_up = Cette salve poursuit les navires touchés encore à flot.
advice_volley_doubts = Cette salve poursuit un navire touché, peut-être encore à flot.
advice_volley_searches = Cette salve cherche là où les navires ont de la place.
advice_volley_on_rings = Cette salve commence sur un anneau, qui abrite forcément un navire.
advice_volley_searches_first = Cette salve cherche d’abord d’autres navires : un navire touché peut être achevé plus tard.
advice_volley_brings = Impacts attendus : { $hits } en moyenne. Probabilité de son meilleur tir : { $chance }.
advice_certain = En { $cell }, la probabilité de toucher est de 100 % : rien d’autre n’explique les tirs précédents.
advice_follow_up = Essayez { $cell }, à côté de l’impact en { $hit }, dont le navire est encore à flot.
advice_doubt = Essayez { $cell }, à côté de l’impact en { $hit }, dont le navire est peut-être encore à flot.
advice_contact = Essayez { $cell }, dans la zone du contact sonar.
advice_ring = Essayez { $cell }, sur l’anneau du tir à l’eau en { $miss }.
advice_crossing = Essayez { $cell }, où se croisent les anneaux des tirs en { $one } et { $other }.
advice_search = Faute d’impact à poursuivre, essayez { $cell }, où les navires ont de la place.
advice_search_first = Essayez { $cell }, où un navire a de la place, même sans impact voisin.
advice_highest = Probabilité de toucher : { $chance }. Aucune case ne fait mieux.
advice_near_highest = Probabilité de toucher : { $chance }, tout près du maximum.
advice_planned = Probabilité de toucher : { $chance }. La meilleure case offre { $best }, mais celle-ci prépare les tirs suivants.
advice_chance_slight = moins de 1 %
advice_chance_near_certain = plus de 99 %
advice_chance = { $exact ->
    [yes] { $points } %
   *[no] environ { $points } %
}
advice_odds_exact = Le calcul est exact.
advice_odds_close = C’est une estimation, à 2 points près.
advice_odds_rough = C’est une estimation grossière, car la grille est chargée.
advice_odds_above = Voilà, en pour cent, la probabilité que chaque case abrite un navire.
advice_odds_shown = Les cases dorées ont les meilleures probabilités, en pour cent. Pointez-en une autre pour voir sa probabilité.

advice_practice = { $fresh ->
    [yes] Entraînement : { name_of_game }, juste avant votre tir { $shot }, contre une nouvelle flotte compatible avec vos tirs. Rien n’est compté, et "back" ramène à votre partie.
   *[no] Entraînement : { name_of_game }, juste avant votre tir { $shot }. Rien n’est compté, et "back" ramène à votre partie.
}
advice_note = { $note ->
    [water] eau
   *[ship] navire
}
advice_noted = Note en { $cell } : { advice_note }.
advice_note_erased = Il n’y a plus de note en { $cell }.
advice_no_notes = Vous n’avez aucune note. "note b4" en crée une.
advice_notes = Notes « { advice_note } » : { $cells }.
