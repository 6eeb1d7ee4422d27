reason_in_log = Fazit: { $reason }

reason_hits = { $hits } Treffer
reason_ships_afloat = { $afloat ->
    [one] { $afloat } Schiff
   *[other] { $afloat } Schiffe
}

reason_forfeit = { rival_title } hat die Regeln gebrochen und verliert deshalb das Gefecht.
reason_cheated = { rival_title } hat die Regeln gebrochen, also zählt die Niederlage nicht.
reason_early_surrender = { $side ->
    [won] { rival_title } gab nach { turn_count.dative } auf, bevor das Gefecht richtig in Gang kam.
    [lost] Du hast nach { turn_count.dative } aufgegeben, zu früh, um Können von Glück zu unterscheiden.
   *[named] { rival_title } gab nach { turn_count.dative } gegen { $winner } auf, bevor das Gefecht richtig in Gang kam.
}
reason_surrender = { $side ->
    [won] { rival_title } gab auf und hatte noch { reason_ships_afloat }, du noch { $kept }.
    [lost] Als du aufgabst, hattest du noch { reason_ships_afloat }, { rival } noch { $kept }.
   *[named] { rival_title } gab auf und hatte noch { reason_ships_afloat }, { $winner } noch { $kept }.
}
reason_flagship = { $side ->
    [lost] Alles hing an deinem { ship }: { rival_title } fand { ship.ihn } mit Schuss { $found } und versenkte { ship.ihn } mit Schuss { $sunk }.
   *[won] Alles hing am { ship } { rival.des }: Du hast { ship.ihn } mit Schuss { $found } gefunden und mit Schuss { $sunk } versenkt.
}
reason_held_out = Du hast durchgehalten: Nach { turn_count.dative } { rival.des } hattest du noch { reason_ships_afloat }.
reason_out_of_turns = Nach { turn_count.dative } war Schluss, und der Gegner hatte noch { reason_ships_afloat }. { $mistakes ->
    [0] Dabei war keiner deiner Züge schwach.
    [one] { $mistakes } deiner Züge war schwach.
   *[other] { $mistakes } deiner Züge waren schwach.
}

reason_first_move = { $side ->
    [won] Der erste Schuss gab den Ausschlag: { rival_title } war nur einen Treffer vom Sieg entfernt.
    [lost] Dir fehlte nur ein Treffer zum Sieg, doch { rival } hatte zuerst gefeuert.
   *[named] { rival_title } war nur einen Treffer vom Sieg entfernt, doch { $winner } hatte zuerst gefeuert.
}
reason_aim = { $side ->
    [won] Du hast besser gezielt als { rival }, mit einem Können von { $better } zu { $worse }.
    [lost] { rival_title } hat besser gezielt als du, mit einem Können von { $better } zu { $worse }.
   *[named] { $winner } hat besser gezielt als { rival }, mit einem Können von { $better } zu { $worse }.
}
reason_winners_luck = { $side ->
    [won] Du hattest Glück: Deine Schüsse brachten { reason_hits } mehr als erwartet.
    [lost] { rival_title } hatte Glück: Die Schüsse brachten { reason_hits } mehr als erwartet.
   *[named] { $winner } hatte Glück: Die Schüsse brachten { reason_hits } mehr als erwartet.
}
reason_losers_luck = { $side ->
    [lost] Du hattest Pech: Deine Schüsse brachten { reason_hits } weniger als erwartet.
   *[won] { rival_title } hatte Pech: Die Schüsse brachten { reason_hits } weniger als erwartet.
}
reason_neighbours = { $side ->
    [won] Die Schiffe { rival.des } lagen zu dicht: Du hast { $ships } davon beim Nachsetzen auf ein anderes gefunden.
    [lost] Deine Schiffe lagen zu dicht: { rival_title } fand { $ships } davon beim Nachsetzen auf ein anderes.
   *[named] Die Schiffe { rival.des } lagen zu dicht: { $winner } fand { $ships } davon beim Nachsetzen auf ein anderes.
}
reason_last_ship = { $side ->
    [won] Dein { ship } hat dich gerettet: Als alle anderen versenkt waren, verfehlte { rival } dieses Schiff { $shots }-mal in Folge.
    [lost] Gut versteckt war { ship.der } { rival.des }: Als alle anderen versenkt waren, hast du { ship.ihn } { $shots }-mal in Folge verfehlt.
   *[named] Gut versteckt war { ship.der } von { $winner }: Als alle anderen versenkt waren, verfehlte { rival } dieses Schiff { $shots }-mal in Folge.
}
reason_hidden = { rival_title } hat sich versteckt, wo du meist spät suchst, und deine Schüsse brachten { reason_hits } weniger als sonst.
reason_firepower = { $side ->
    [won] Du hattest mehr Feuerkraft als { rival }: { $more } zu { $fewer } Schüsse.
    [lost] { rival_title } hatte mehr Feuerkraft als du: { $more } zu { $fewer } Schüsse.
   *[named] { $winner } hatte mehr Feuerkraft als { rival }: { $more } zu { $fewer } Schüsse.
}
reason_weapons = { $side ->
    [won] Deine Waffen brachten mehr als die { rival.des }: { $more } zu { $fewer } Treffer.
    [lost] Die Waffen { rival.des } brachten mehr als deine: { $more } zu { $fewer } Treffer.
   *[named] Die Waffen von { $winner } brachten mehr als die { rival.des }: { $more } zu { $fewer } Treffer.
}
reason_finds = { $side ->
    [won] Mit Schuss { $shot } hattest du alle Schiffe gefunden, da suchte { rival } noch { $unfound } von deinen.
    [lost] Mit Schuss { $shot } hatte { rival } alle deine Schiffe gefunden, während du noch { $unfound } suchtest.
   *[named] Mit Schuss { $shot } hatte { $winner } alle Schiffe gefunden, da suchte { rival } noch { $unfound }.
}
reason_margin = { $side ->
    [won] Nichts gab allein den Ausschlag: Du warst zuerst fertig, { rival } brauchte noch { reason_hits }.
    [lost] Nichts gab allein den Ausschlag: { rival_title } war zuerst fertig, du brauchtest noch { reason_hits }.
   *[named] Nichts gab allein den Ausschlag: { $winner } war zuerst fertig, { rival } brauchte noch { reason_hits }.
}

reason_gave_up = Du hast nach { turn_count.dative } aufgegeben, da hatte der Gegner noch { reason_ships_afloat }.
reason_moves = { $armed ->
    [yes] { $moves } Züge
   *[no] { $moves } Schüsse
}
reason_mistakes = Es lag vor allem am Zielen: { $mistakes } deiner { reason_moves } { $mistakes ->
    [one] war
   *[other] waren
} schwach.
reason_good_aim = Gut gezielt: { $good } deiner { reason_moves } gehörten zu den bestmöglichen.
reason_lucky = Das Glück half: Deine Schüsse brachten { reason_hits } mehr als erwartet.
reason_unlucky = Du hattest Pech: Deine Schüsse brachten { reason_hits } weniger als erwartet.
reason_drought = { $misses ->
    [0] Du hast nie danebengeschossen.
    [one] Nichts gab allein den Ausschlag, und du hast nie zweimal in Folge danebengeschossen.
   *[other] Nichts gab allein den Ausschlag: Deine längste Durststrecke waren { $misses } Fehlschüsse in Folge.
}
