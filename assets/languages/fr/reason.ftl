reason_in_log = Explication : { $reason }

reason_hits = { $hits ->
    [one] { $hits } impact
   *[other] { $hits } impacts
}
reason_ships_afloat = { $afloat ->
    [one] { $afloat } navire
   *[other] { $afloat } navires
}

reason_forfeit = { rival_title } a enfreint les règles, et perd donc par forfait.
reason_cheated = { rival_title } a enfreint les règles : la défaite ne compte donc pas.
reason_early_surrender = { $side ->
    [won] { rival_title } a capitulé après { turn_count }, avant que la bataille ne se dessine.
    [lost] Vous avez renoncé après { turn_count }, trop tôt pour distinguer l’adresse de la chance.
   *[named] { rival_title } a capitulé devant { $winner } après { turn_count }, avant que la bataille ne se dessine.
}
reason_surrender = { $side ->
    [won] { rival_title } a capitulé avec { reason_ships_afloat } encore à flot, contre { $kept } pour vous.
    [lost] Vous avez capitulé avec { reason_ships_afloat } encore à flot, contre { $kept } pour { rival }.
   *[named] { rival_title } a capitulé avec { reason_ships_afloat } encore à flot, contre { $kept } pour { $winner }.
}
reason_flagship = { $side ->
    [lost] Tout reposait sur votre { ship } : { rival } l’a { reason_found } au tir { $found }, et { ship.sunk } au tir { $sunk }.
   *[won] { rival_title } misait tout sur { ship.the } : vous l’avez { reason_found } au tir { $found }, et { ship.sunk } au tir { $sunk }.
}
reason_found = { $ship ->
    [patrol_boat] trouvée
   *[other] trouvé
}
reason_held_out = Vous avez tenu bon : { rival } a eu { turn_count }, et il vous reste { reason_ships_afloat } à flot.
reason_out_of_turns = { $mistakes ->
    [0] Au bout de { turn_count }, il restait { reason_ships_afloat } à flot, sans aucun mauvais coup de votre part.
    [one] Au bout de { turn_count }, il restait { reason_ships_afloat } à flot, après { $mistakes } mauvais coup.
   *[other] Au bout de { turn_count }, il restait { reason_ships_afloat } à flot, après { $mistakes } mauvais coups.
}

reason_first_move = { $side ->
    [won] Tirer en premier a fait la différence : { rival } était à un impact de vous battre.
    [lost] Vous étiez à un impact de la victoire, mais { rival } avait tiré en premier.
   *[named] { rival_title } était à un impact de la victoire, mais { $winner } avait tiré en premier.
}
reason_aim = { $side ->
    [won] Vous avez mieux choisi vos tirs : { $better } d’adresse, contre { $worse } pour { rival }.
    [lost] { rival_title } a mieux choisi ses tirs : { $better } d’adresse, contre { $worse } pour vous.
   *[named] { $winner } a mieux choisi ses tirs : { $better } d’adresse, contre { $worse } pour { rival }.
}
reason_winners_luck = { $side ->
    [won] La chance vous a souri : vos tirs ont donné { reason_hits } de plus que prévu.
    [lost] La chance a favorisé { rival } : ses tirs ont donné { reason_hits } de plus que prévu.
   *[named] La chance a favorisé { $winner } : ses tirs ont donné { reason_hits } de plus que prévu.
}
reason_losers_luck = { $side ->
    [lost] La chance vous a manqué : vos tirs ont donné { reason_hits } de moins que prévu.
   *[won] La chance a boudé { rival } : ses tirs ont donné { reason_hits } de moins que prévu.
}
reason_neighbours = { $side ->
    [won] { rival_title } a trop serré ses navires : vous en avez trouvé { $ships } en tirant autour d’un autre.
    [lost] Vos navires étaient trop serrés : { rival } en a trouvé { $ships } en tirant autour d’un autre.
   *[named] { rival_title } a trop serré ses navires : { $winner } en a trouvé { $ships } en tirant autour d’un autre.
}
reason_last_ship = { $side ->
    [won] Vous devez tout à votre { ship } : une fois les autres coulés, { rival } a tiré { $shots } fois de suite à l’eau.
    [lost] { rival_title } avait bien caché { ship.the } : une fois les autres coulés, vous avez tiré { $shots } fois de suite à l’eau.
   *[named] { $winner } avait bien caché { ship.the } : une fois les autres coulés, { rival } a tiré { $shots } fois de suite à l’eau.
}
reason_hidden = { rival_title } a caché sa flotte là où vous cherchez en dernier, et vos tirs ont donné { reason_hits } de moins que d’habitude.
reason_firepower = { $side ->
    [won] Vous aviez plus de canons, et avez tiré { $more } fois, contre { $fewer } pour { rival }.
    [lost] { rival_title } avait plus de canons, et a tiré { $more } fois, contre { $fewer } pour vous.
   *[named] { $winner } avait plus de canons, et a tiré { $more } fois, contre { $fewer } pour { rival }.
}
reason_weapons = { $side ->
    [won] Vos armes ont fait mieux : elles ont touché { $more } fois, contre { $fewer } pour { rival }.
    [lost] { rival_title } a mieux profité de ses armes : elles ont touché { $more } fois, contre { $fewer } pour vous.
   *[named] { $winner } a mieux profité de ses armes : elles ont touché { $more } fois, contre { $fewer } pour { rival }.
}
reason_finds = { $side ->
    [won] Au tir { $shot }, vous aviez trouvé tous les navires, quand { rival } en cherchait encore { $unfound }.
    [lost] Au tir { $shot }, { rival } avait trouvé tous vos navires, quand vous en cherchiez encore { $unfound }.
   *[named] Au tir { $shot }, { $winner } avait trouvé tous les navires, quand { rival } en cherchait encore { $unfound }.
}
reason_margin = { $side ->
    [won] Rien n’a été décisif : vous avez fini en premier, et { rival } était à { reason_hits } du but.
    [lost] Rien n’a été décisif : { rival } a fini en premier, et vous étiez à { reason_hits } du but.
   *[named] Rien n’a été décisif : { $winner } a fini en premier, et { rival } était à { reason_hits } du but.
}

reason_gave_up = Vous avez renoncé après { turn_count }, avec { reason_ships_afloat } encore à flot.
reason_moves = { $armed ->
    [yes] { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
   *[no] { $moves ->
        [one] { $moves } tir
       *[other] { $moves } tirs
    }
}
reason_mistakes = Votre visée a coûté cher : sur { reason_moves }, { $mistakes ->
    [one] { $mistakes } était mauvais
   *[other] { $mistakes } étaient mauvais
}.
reason_good_aim = Votre visée a payé : sur { reason_moves }, { $good ->
    [one] { $good } était
   *[other] { $good } étaient
} parmi les meilleurs possibles.
reason_lucky = La chance vous a souri : vos tirs ont donné { reason_hits } de plus que prévu.
reason_unlucky = La chance vous a manqué : vos tirs ont donné { reason_hits } de moins que prévu.
reason_drought = { $misses ->
    [0] Pas un seul tir à l’eau.
    [one] Rien n’a été décisif, et vous n’avez jamais raté deux fois de suite.
   *[other] Rien n’a été décisif : au pire, vous avez tiré { $misses } fois de suite à l’eau.
}
