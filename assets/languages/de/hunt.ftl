hunt_rules = { $ships ->
    [one] { $size }, { $ships } Schiff
   *[other] { $size }, { $ships } Schiffe
}
hunt_islands = Inseln
hunt_apart = getrennt
hunt_salvos = Salven
hunt_under_par = { $shots } unter Par
hunt_at_par = genau Par
hunt_over_par = { $shots } über Par
hunt_score = { $shots ->
    [one] { $shots } Schuss
   *[other] { $shots } Schüsse
}, { $assisted ->
    [yes] { $against_par }, mit Hilfe
   *[no] { $against_par }
}
hunt_given_up = { $assisted ->
    [yes] nach { shots_dative } aufgegeben, mit Hilfe
   *[no] nach { shots_dative } aufgegeben
}
hunt_streak = { $days ->
    [0] Noch keine Serie
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
hunt_no_return_fire = Niemand schießt zurück.
hunt_volley = { $shots ->
    [one] Feuere { $shots } Schuss ab.
   *[other] Feuere { $shots } Schüsse auf einmal ab.
}
hunt_begins = { $counts ->
    [yes] Die Jagd vom { $date } beginnt: { $rules }, Par { $par }. Dieser Versuch zählt.
   *[no] Die Jagd vom { $date } beginnt: { $rules }, Par { $par }. Dieser Versuch ist Übung.
}
hunt_ended = Deine Jagd: { $score }.
hunt_streak_kept = { $days ->
    [0] Du hast noch keine Serie.
    [one] Deine Serie steht bei { $days } Tag.
   *[other] Deine Serie steht bei { $days } Tagen.
}
hunt_next_is_practice = Ein weiterer Versuch ist Übung.
hunt_was_practice = Das war Übung.
hunt_how_to_share = "share" liefert ein Ergebnis zum Einfügen.
hunt_shared = { $counts ->
    [yes] Schiffe versenken, Jagd vom { $date }
   *[no] Schiffe versenken, Jagd vom { $date } (Übung)
}
hunt_shared_score = Par { $par }: { $score }
share_level = Stufe { $level } von { $levels }
hunt_unplayed = { $rules }, Par { $par }
hunt_today = { $streak }. Heute, { $today }: { $score }.
