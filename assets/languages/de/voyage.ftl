voyage_title = Reise
voyage_danger = Stufe { $danger }
voyage_hull = Rumpf { $hull }
voyage_stop_of = Etappe { $stop } von { $stops }
voyage_explained = { $name }: { $sentence }
voyage_stop_kind = { $kind ->
    [dock] Werft
    [workshop] Werkstatt
   *[depot] Depot
}
voyage_waters = { $islands ->
    [yes] { $size } mit Inseln, Schiffslängen { $lengths }
   *[no] { $size }, Schiffslängen { $lengths }
}
voyage_doctrine = Doktrin: { $sentence }
voyage_hazard = Gefahr, { $hazard }
voyage_bounty = Prämie, { $stores }
voyage_reward = Belohnung, { $reward }
voyage_store = { $store ->
    [barrage] Sperrfeuer
    [strike] Bomber
    [torpedo] Torpedo
    [broadside] Breitseite
    [sonar] Sonar
   *[count] Zählung
}
voyage_supply = { voyage_store } × { $count }
voyage_count_about = Zählt die Schiffsfelder einer Zeile oder Spalte.
voyage_repair = Reparatur { $hull }
voyage_repair_about = Gibt sofort bis zu { $hull } Rumpf zurück.

voyage_begun = Die { $flagship } läuft auf Stufe { $danger } aus.
voyage_repeat = Diese Meere kennst du schon, die Reise kann also kein Rekord werden.
voyage_resumed = Wieder an Bord der { $flagship }: Stufe { $danger }, { $stop }.
voyage_flagship_state = Die { $flagship } hat { $hull } von { $most } Rumpf.
voyage_choose_stop = { $sea }, { $stop }. Wähl mit "sail N":
voyage_choose_reward = Wähl mit "take N" eine Belohnung:
voyage_prompt_stop = Wähl deine nächste Etappe.
voyage_prompt_reward = Wähl eine Belohnung.
voyage_leg = Etappe { $stop }, { $sea }:
voyage_leads_to = Danach: { $stops }.
voyage_arrival = { $stop }: { $waters }.
voyage_taken = Du nimmst: { $reward }.
voyage_afloat = Übrig: { $ships }.
voyage_hunt_won = { $lost ->
    [0] Die Flotte ist versenkt, ohne Schaden am Rumpf.
   *[other] Die Flotte ist versenkt. Das kostete { $lost } Rumpf.
}
voyage_attack_result = { voyage_store }: { $result }.
voyage_bounty_won = Deine Prämie: { $stores }.
voyage_harbour_won = Der Hafen repariert bis zu { $hull } Rumpf.

voyage_news_free = Dieser Fehlschuss war gratis.
voyage_news_dearer = Dieser Fehlschuss kostete 1 Rumpf mehr.
voyage_news_repaired = Bis zu { $hull } Rumpf repariert.
voyage_news_bearing = Auf dem Ring von { $cell } liegt ein Schiff im { $ways }.
voyage_quarter = { $way ->
    [n] Norden
    [e] Osten
    [s] Süden
   *[w] Westen
}
voyage_news_range = { $range ->
    [0] Auf { $cell } liegt ein Schiff.
   *[other] Der Abstand von { $cell } ist { $range }.
}
voyage_news_way = { $way ->
    [horizontal] Das Schiff auf { $cell } liegt waagerecht.
   *[vertical] Das Schiff auf { $cell } liegt senkrecht.
}
voyage_news_skipped = { $hit ->
    [yes] Die Granate springt weiter auf { $cell }: Treffer.
   *[no] Die Granate springt weiter auf { $cell }: Wasser.
}
voyage_news_granted = Du hast einen neuen Vorrat: { voyage_store }.
voyage_line_name = { $row ->
    [yes] Zeile { $line }
   *[no] Spalte { $line }
}
voyage_total = { $cells ->
    [0] In { voyage_line_name } ist kein Schiffsfeld übrig.
    [one] In { voyage_line_name } ist { $cells } Schiffsfeld übrig.
   *[other] In { voyage_line_name } sind { $cells } Schiffsfelder übrig.
}
voyage_sighted = { $count ->
    [0] Kein Schiff ist in der Nähe.
    [one] { $cells } ist ein Schiffsfeld.
   *[other] { $cells } sind Schiffsfelder.
}

voyage_won = Du schlägst die letzte Flotte und gewinnst die Reise mit { $hull } Rumpf.
voyage_lost = Dein Rumpf ist hinüber, und die Reise endet auf Etappe { $stop }.
voyage_given_up = Du nimmst Kurs auf die Heimat, und die Reise endet auf Etappe { $stop }.
voyage_visit_hull = { $repaired ->
    [0] { $lost } Rumpf verloren
   *[other] { $lost } Rumpf verloren, { $repaired } repariert
}
voyage_account = Du bist mit { $start } Rumpf ausgelaufen. Fehlschüsse kosteten { $lost }, Reparaturen brachten { $repaired } zurück.
voyage_danger_opened = Stufe { $danger } ist frei
voyage_best = Neuer Rekord
voyage_best_line = Rekord: { $best }
voyage_result = { $won ->
    [yes] Sieg mit { $hull } Rumpf
   *[no] Ende auf Etappe { $stop }
}
voyage_mark_assisted = mit Hilfe
voyage_mark_repeat = bekannte Meere
voyage_record = { $voyages ->
    [0] Neun Jagden, ein Rumpf
    [one] { $wins } von { $voyages } Reise gewonnen
   *[other] { $wins } von { $voyages } Reisen gewonnen
}
voyage_share = Schiffe versenken, Reise: { $result }

voyage_assisted = Diese Reise gilt nun als mit Hilfe gespielt und kann kein Rekord werden.
voyage_advice_sail = Ziel { $number }, { $stop }, lohnt sich am meisten, samt dem, was danach kommen kann.
voyage_advice_take = Am meisten Rumpf sparst du wohl hiermit: { $reward }.
voyage_advice_shot = { $price ->
    [0] Feuere auf { $cell }: Ein Fehlschuss ist dort gratis, und die Chance beträgt { $chance }.
   *[other] Feuere auf { $cell }: Die Chance beträgt { $chance }, und kein Feld riskiert weniger Rumpf.
}
voyage_advice_store = Jetzt müsstest du raten. Besser: { $aim }. Im Schnitt sind { $cells } Schiffsfelder in Reichweite.
voyage_aim_count = Zählung von { voyage_line_name }
voyage_tip = { $tip ->
    [harbour] Gewinne neun Jagden, bevor dein Rumpf hinüber ist. Niemand zielt auf dich: Nur deine Fehlschüsse kosten Rumpf.
    [first_shot] Lies die Doktrin, sie stimmt immer. Feuere, wo sie am meisten Platz lässt. Treffer sind gratis.
    [ring] Die Zahl nennt die Schritte zum nächsten heilen Schiffsfeld. Auf diesem Ring liegt also eines.
    [crossing] Zwei Ringe kreuzen sich, und ein Schiff dort würde beide erklären. Feuere auf eine Kreuzung.
    [wound] Ein getroffenes Schiff geht waagerecht oder senkrecht weiter. Nimm die Seite mit dem meisten Platz.
    [search] Kein Ring ist übrig. Feuere, wo die Doktrin am meisten Platz lässt: Dort klärt ein Fehlschuss am meisten.
    [reward] Ein Umbau wirkt ab jetzt in jeder Jagd. Eine Reparatur hilft nur einmal, dafür sofort.
    [route] Eine Gefahr macht die Jagd teurer, bringt aber Vorräte als Prämie. Plane voraus: Nicht jede Etappe führt zu jeder anderen.
   *[stores] Mit Vorräten kosten Fehlschüsse nichts. Setz einen ein, wo du sonst raten müsstest.
}
voyage_review_title = Analyse von Etappe { $stop }
voyage_review_store = Ein Vorrat riskiert keinen Rumpf: { $aim }.
voyage_review_free = Ein Fehlschuss auf { $cell } war gratis, und die Chance betrug { $chance }.
voyage_review_best = Auf { $cell } betrug die Chance { $chance }, sicherer ging es kaum.
voyage_review_wasted = Auf { $cell } konnte kein Schiff liegen. Auf { $best_cell } betrug die Chance { $best }.
voyage_review_cheaper = Auf { $cell } betrug die Chance { $chance }. Auf { $best_cell } betrug sie { $best }, und ein Fehlschuss kostete weniger.
voyage_review_compared = Auf { $cell } betrug die Chance { $chance }, auf { $best_cell } dagegen { $best }.
voyage_review_cost = Diese Jagd kostete { $lost } Rumpf.
voyage_review_flawless = Jeder Schuss war so sicher wie möglich.
voyage_review_waste = Deine Schüsse riskierten { $hull } Rumpf mehr als die sichersten.

voyage_rule_goal = Eine Reise besteht aus neun Jagden auf drei Meeren. Niemand zielt auf dich, doch jeder Fehlschuss kostet 1 Rumpf, und bei 0 ist die Reise vorbei. Treffer sind gratis.
voyage_rule_range = Ein Fehlschuss verrät den Abstand: die Schritte entlang der Zeilen und Spalten zum nächsten heilen Schiffsfeld. Auf dem Ring in diesem Abstand liegt ein Schiff, innerhalb keines.
voyage_rule_stops = Jede Etappe zeigt ihre Karte, ihre Flotte, ihre Belohnungen und ihre Doktrin, an die sich die Flotte immer hält. Eine Gefahr macht die Etappe schwerer und bringt Vorräte als Prämie.
voyage_rule_rewards = Nach einem Sieg nimmst du eine Belohnung: eine Reparatur, einen dauerhaften Umbau oder Vorräte. Jeder Vorrat wirkt einmal, und seine Fehlschüsse kosten nichts und verraten nichts.
voyage_rule_commands = Wähl mit "sail N" oder "take N", gib zum Feuern ein Feld ein und nutze einen Vorrat mit "use STORE …". "chart" zeigt, was vor dir liegt, und "board" den Stand.

voyage_none_on_view = das gehört zu einer Reise: "voyage" startet eine oder setzt sie fort
voyage_on_view = das gehört zu einem Gefecht, und gerade läuft eine Reise: "new" startet ein Gefecht, und die Reise wartet
voyage_sail_first = die nächste Etappe ist noch nicht gewählt: "sail 1" nimmt die erste
voyage_hunt_first = eine Jagd läuft: versenk erst die Flotte
voyage_take_first = eine Belohnung ist noch zu wählen: "take 1" nimmt die erste
voyage_is_over = diese Reise ist vorbei: "voyage" startet eine neue
voyage_no_such_stop = { $stops ->
    [1] weiter geht es nur mit "sail 1"
   *[other] diese Etappe gibt es nicht: wähl eine von 1 bis { $stops }
}
voyage_no_such_reward = diese Belohnung gibt es nicht: wähl eine von 1 bis { $rewards }
voyage_no_store = { $store ->
    [count] du hast keine Zählung: Vorräte gibt es als Belohnung und Prämie
   *[other] du hast { weapon.keinen }: Vorräte gibt es als Belohnung und Prämie
}
voyage_not_a_store = { $input } ist kein Vorrat: wähl { $stores }
voyage_nothing_to_count = in { voyage_line_name } gibt es nichts mehr zu zählen: wähl eine Reihe mit offenen Feldern
voyage_uncharted = aus diesem Code lässt sich keine Reise planen: versuch einen anderen
voyage_elsewhere = diese Reise ist in einer anderen Instanz des Spiels offen: spiel dort weiter oder schließ jene Instanz
voyage_no_such_danger = es gibt keine Stufe { $danger }: wähl eine von 1 bis { $most }
voyage_danger_locked = Stufe { $danger } wird frei, wenn du auf Stufe { $below } gewinnst: die höchste freie ist { $open }
voyage_flagship_locked = die { $flagship } gibt es ab { $needs } Sternen in der Kampagne, und du hast { $stars }
voyage_nothing_to_review = { $hunts ->
    [0] auf dieser Reise ist noch keine Jagd beendet
   *[other] diese Jagd ist nicht beendet: die Analyse reicht bis Etappe { $hunts }
}
voyage_mistyped_code = { $input } ist kein Reisecode: ein Zeichen ist falsch, vergleich ihn also mit dem, den du bekommen hast
voyage_not_a_code = { $input } ist weder ein Reisecode aus { $length } Buchstaben und Ziffern noch ein Flaggschiff: wähl { $flagships }
