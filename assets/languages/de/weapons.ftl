weapons_how_charge_comes = Jeder normale Fehlschuss und jeder erlittene Treffer bringt 1 Energie.
weapons_rule = Du kannst bis zu { $most } Energie sammeln. Eine Waffe kostet deinen Zug und geht mit dem letzten Schiff verloren, das sie trägt.
weapons_price = { weapon_title }, { $price } Energie, vom { ship }.
weapons_charge_of_two = Energie: { $first } bei { $one } und { $second } bei { $two }.
weapons_charge = Du hast { $own } Energie, der Gegner { $enemy }.
weapons_ready = Mit { $charge } Energie kannst du { $weapons } einsetzen.
weapons_aim_torpedo = { $way ->
    [n] Torpedo ab { $cell } nach oben
    [e] Torpedo ab { $cell } nach rechts
    [s] Torpedo ab { $cell } nach unten
   *[w] Torpedo ab { $cell } nach links
}
weapons_aim_broadside = { $way ->
    [horizontal] Breitseite waagerecht auf { $cell }
   *[vertical] Breitseite senkrecht auf { $cell }
}
weapons_aim = { weapon } auf { $cell }
weapons_reach = { $count ->
    [0] { $aim }: erreicht nichts Neues.
   *[other] { $aim }: erreicht { $cells }.
}
weapons_contact = { $contact ->
    [yes] Kontakt
   *[no] kein Kontakt
}
weapons_hits = { $hits ->
    [0] kein Treffer
   *[other] { $hits } Treffer
}
weapons_hint = { $weapon ->
    [sonar] Am besten: { $aim }. Das leistet so viel wie etwa { $worth } normale Schüsse, bei etwa { $chance } % Chance auf einen Kontakt.
   *[other] Am besten: { $aim }. Das leistet so viel wie etwa { $worth } normale Schüsse, bei etwa { $chance } % Trefferchance.
}
weapons_wasted = { $aim } konnte kein Schiff erreichen. Am besten war { $better }.
weapons_best = { $aim } war { $worth } normale Schüsse wert, mehr ging nicht.
weapons_compared = { $aim } war { $worth } normale Schüsse wert, { $better } dagegen { $most }.
weapons_wasted_charge = Die Anzeige war nach { shots_dative } voll, und du hast { $charge } Energie verschenkt. Eine Waffe hätte Platz geschaffen.
